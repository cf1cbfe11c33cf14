// What -o does to each kind of file. Every command shares it, so one stands for all here.

#include <gmock/gmock.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::HasSubstr;

const std::string saved = "AA\nAA\n";

class OutputFile : public testing::Test {
 protected:
  /// Runs `script` in an empty folder, where `save FILE` writes `saved` with -o.
  [[nodiscard]] Outcome in_folder(const std::string& script) const {
    return run("cd " + scratch.path("") + R"sh(
      block() { printf '##..\n##..\n....\n....\n'; }
      save() { block | $user tessera square - -o "$1"; }
      )sh" + script);
  }

  /// The same, but `save` runs as a user whom permissions bind.
  [[nodiscard]] Outcome unprivileged(const std::string& script) const {
    if (geteuid() != 0) return in_folder(script);
    run("cp \"$(command -v tessera)\" " + programs.path("") + "; chmod 755 " + programs.path(""));
    return in_folder("chmod 777 .; user='setpriv --reuid 65534 --regid 65534 --clear-groups env " +
                     ("PATH=" + programs.path("")) + "'\n" + script);
  }

  Scratch scratch;
  Scratch programs;
};

TEST_F(OutputFile, ANewFileFollowsTheUmaskAndAnOldOneKeepsItsMode) {
  EXPECT_EQ(in_folder("umask 027; save new; echo >old; chmod 604 old; save old; stat -c %a *").out,
            "640\n604\n");
}

TEST_F(OutputFile, LinksAreFollowedEvenWhereTheyDangle) {
  EXPECT_EQ(in_folder("mkdir in; ln -s ../second in/first; ln -s end second; save in/first;"
                      "cat end; echo old >end; save second; cat end; readlink in/first second")
                .out,
            saved + saved + "../second\nend\n");
  EXPECT_THAT(in_folder("ln -s loop loop; save loop").err, HasSubstr("loop: cannot write"));
}

TEST_F(OutputFile, HardLinksStayOneFile) {
  EXPECT_EQ(in_folder("seq 100 >a; ln a b; save a; cat b; echo >a; save b; cat a; ls").out,
            saved + saved + "a\nb\n");
}

TEST_F(OutputFile, AHardLinkedFileStaysWholeWhenTheNewOneCannotBeWritten) {
  const Outcome outcome = in_folder(
      "echo old >a; ln a b; (ulimit -f 1; block | tessera square - --format pdf -o a); cat b; ls");
  EXPECT_THAT(outcome.err, HasSubstr("a: cannot write"));
  EXPECT_EQ(outcome.out, "old\na\nb\n");
}

TEST_F(OutputFile, ExtendedAttributesStay) {
  const std::string file = scratch.write("a", "old");
  if (setxattr(file.c_str(), "user.tag", "red", 3, 0) != 0) GTEST_SKIP() << "no attributes here";
  EXPECT_EQ(in_folder("save a; cat a").out, saved);
  EXPECT_EQ(getxattr(file.c_str(), "user.tag", nullptr, 0), 3);
}

TEST_F(OutputFile, AnotherUsersFileKeepsItsOwner) {
  if (geteuid() != 0) GTEST_SKIP() << "needs a second user";
  EXPECT_EQ(in_folder("echo >a; chown 12:34 a; save a; stat -c %u:%g a").out, "12:34\n");
  EXPECT_EQ(unprivileged("chmod 666 a; echo >a; save a; stat -c %u:%g a; cat a; ls").out,
            "12:34\n" + saved + "a\n");
}

TEST_F(OutputFile, AReadOnlyFileIsRefused) {
  const Outcome outcome = unprivileged("echo old >a; chmod 444 a; save a; echo $?; cat a; ls");
  EXPECT_EQ(outcome.out, "2\nold\na\n");
  EXPECT_THAT(outcome.err, HasSubstr("a: cannot write: Permission denied"));
}

TEST_F(OutputFile, AWritableFileInAReadOnlyFolderIsWritten) {
  EXPECT_EQ(unprivileged("mkdir in; seq 9 >in/a; chmod 666 in/a; chmod 555 in; save in/a;"
                         "save in/b; echo $?; cat in/*; chmod 755 in")
                .out,
            "2\n" + saved);
}

TEST_F(OutputFile, TheLongestNamesAreTaken) {
  const std::string name(255, 'n');
  EXPECT_EQ(in_folder("save " + name + "; save " + name + "; cat *").out, saved);
  EXPECT_THAT(in_folder("save n" + name).err, HasSubstr("too long"));
}

TEST_F(OutputFile, AFolderIsRefusedWhetherOrNotItExists) {
  EXPECT_EQ(in_folder("save .; echo $?; save none/; echo $?; save none/a; echo $?; ls").out,
            "2\n2\n2\n");
}

TEST_F(OutputFile, ANamedPipeStaysOne) {
  EXPECT_EQ(in_folder("mkfifo p; cat p & save p; wait; stat -c %F p").out, saved + "fifo\n");
}

TEST_F(OutputFile, AnOpenDescriptorIsWrittenThrough) {
  EXPECT_EQ(in_folder("echo old >log; save /dev/stdout >>log; ln -s /dev/fd/7 link;"
                      "{ save link; save /proc/self/fd/7; echo end >&7; } 7>>log; cat log")
                .out,
            "old\n" + saved + saved + saved + "end\n");
  EXPECT_EQ(in_folder("save /dev/fd/7 7<log; echo $?; save /dev/fd/7 7>&-; echo $?").out, "2\n2\n");
}

TEST_F(OutputFile, AnInputIsNeverOverwritten) {
  for (const char* line : {"in -o in", "in -o ./soft", "soft -o hard", "- -o in <in",
                           "/dev/stdin -o hard <in", "in -o /dev/fd/7 7<>in"}) {
    const Outcome outcome =
        in_folder(std::string("rm -f *; block >in; ln -s in soft; ln in hard; tessera square ") +
                  line + "; echo $?; block | cmp - in && ls");
    EXPECT_EQ(outcome.out, "2\nhard\nin\nsoft\n") << line;
    EXPECT_THAT(outcome.err, HasSubstr("also an input")) << line;
  }
  const std::string start = scratch.write("start", run("tessera solve examples/soma.toml").out);
  EXPECT_EQ(run("tessera solve examples/soma.toml --start " + start + " -o " + start).exit, 2);
}

TEST_F(OutputFile, IsNotSharedWithAnotherOutputOrACheckpoint) {
  const std::string file = scratch.path("a.svg");
  EXPECT_THAT(run("tessera solve examples/soma.toml -o " + file + " --why " + file).err,
              HasSubstr("two outputs"));
  EXPECT_THAT(run("tessera count examples/soma.toml --checkpoint " + file + " --why " + file).err,
              HasSubstr("also an input"));
}

TEST_F(OutputFile, WithNoSolutionAnOldFileStaysAndOnlyJsonMakesANewOne) {
  const std::string solve = R"(echo "board = '2x2'
                                     piece = [{shape = '####'}]" | tessera solve - -o )";
  EXPECT_EQ(in_folder("echo old >a.json;" + solve + "a.json; echo $?; cat a.json").out, "1\nold\n");
  EXPECT_EQ(in_folder(solve + "b.txt;" + solve + "b.json; ls").out, "a.json\nb.json\n");
}

}  // namespace
}  // namespace tessera::test
