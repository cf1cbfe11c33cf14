#include "render/book/pages.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "render/book/figure.hpp"
#include "render/book/front_matter.hpp"
#include "render/book/minimums.hpp"
#include "render/book/sheet.hpp"

namespace tessera::render {
namespace book {
namespace {

using formats::points_per_inch;
using formats::points_per_mm;

/// A sheet, and where it stands in the book.
struct SheetPage {
  Sheet sheet;
  int first = 0;
  std::string title;
};

using Page = std::variant<TextPage, SheetPage>;

/// Decides what stands on each page, for one choice of margins.
class Paginator {
 public:
  Paginator(const Book& book, const Setting& setting)
      : book_(book), setting_(setting), style_(setting.style), setter_(setting) {}

  std::vector<Page> paginate() {
    int first = 0;
    for (const BookSection& section : book_.sections) {
      add_puzzles(section, first);
      first += static_cast<int>(section.entries.size());
    }
    if (style_.answers) add_answers();
    const std::vector<TextPage> front = front_matter(book_, setting_, contents_);
    pages_.insert(pages_.begin(), front.begin(), front.end());
    return std::move(pages_);
  }

 private:
  [[nodiscard]] int next_page() const { return static_cast<int>(pages_.size()) + 1; }

  [[nodiscard]] std::optional<int> puzzles_per_page(const BookSection& section) const {
    return section.per_page ? section.per_page : style_.per_page;
  }

  [[nodiscard]] const std::string& title_of(const BookSection& section) const {
    return section.title.empty() ? style_.title : section.title;
  }

  /// "Easy: puzzles 1–8".
  void list(const std::string& title, int first, int end, int page) {
    std::string text = numbered(style_.labels.puzzle, style_.labels.puzzles, first, end);
    if (!title.empty()) text = title + ": " + (is_in_english(style_) ? uncapitalised(text) : text);
    contents_.push_back({text, page});
  }

  void add_puzzles(const BookSection& section, int first) {
    const int opening = next_page();
    Prose introduction(setting_, Prose::reading_size(setting_));
    introduction.add_text(section.title, section.introduction);
    for (const FramedMarks& marks : introduction.pages()) pages_.emplace_back(TextPage{marks});

    std::vector<int> counts = book_.per_page;
    counts.push_back(1);
    if (const auto chosen = puzzles_per_page(section)) counts = {*chosen};
    const std::vector<BookEntry>& entries = section.entries;
    std::vector<int> page_of;
    for (const Sheet& sheet : setter_.share_out(
             entries, first, false, counts, book_.roomy_cell * (style_.large_print ? 1.5 : 1))) {
      const int done = static_cast<int>(page_of.size());
      page_of.resize(done + sheet.entries.size(), next_page());
      pages_.emplace_back(SheetPage{sheet, first + done, title_of(section)});
    }
    page_of.front() = opening;

    const int count = static_cast<int>(entries.size());
    const auto easier = [](const BookEntry& one, const BookEntry& other) {
      return one.level < other.level;
    };
    if (!section.title.empty() || !std::is_sorted(entries.begin(), entries.end(), easier)) {
      list(section.title, first, first + count, opening);
      return;
    }
    for (int start = 0, end = 0; start < count; start = end) {
      while (end < count && entries[end].level == entries[start].level) ++end;
      list(style_.labels.levels.at(entries[start].level), first + start, first + end,
           page_of[start]);
    }
  }

  void add_answers() {
    contents_.push_back({bare(style_.labels.answers), next_page()});
    int first = 0;
    for (const BookSection& section : book_.sections) {
      // No fewer answers stand on a page than puzzles were asked to.
      const int fewest = puzzles_per_page(section).value_or(1);
      std::vector<int> counts = {12, 6, 4, 2};
      std::erase_if(counts, [&](int count) { return count <= fewest; });
      counts.push_back(fewest);
      if (style_.answers_per_page) counts = {*style_.answers_per_page};
      if (section.answers_per_page) counts = {*section.answers_per_page};
      for (const Sheet& sheet :
           setter_.share_out(section.entries, first, true, counts, 4 * points_per_mm)) {
        pages_.emplace_back(SheetPage{sheet, first, title_of(section)});
        first += static_cast<int>(sheet.entries.size());
      }
    }
  }

  const Book& book_;
  const Setting& setting_;
  const formats::BookStyle& style_;
  SheetSetter setter_;
  std::vector<Page> pages_;
  std::vector<ContentsLine> contents_;
};

/// Sets the gutter too. It depends on the number of pages, and may add to them.
std::vector<Page> paginate_with_gutter(const Book& book, Setting& setting) {
  const auto gutter_for = [&](std::size_t pages) {
    return setting.style.gutter.value_or(least_inner_margin(static_cast<int>(pages)) -
                                         0.25 * points_per_inch);
  };
  for (setting.gutter = gutter_for(0);;) {
    std::vector<Page> pages = Paginator(book, setting).paginate();
    if (gutter_for(pages.size()) <= setting.gutter) return pages;
    setting.gutter = gutter_for(pages.size());
  }
}

/// Sets the margins too: the printers', or narrower ones where the page is too small for those.
std::vector<Page> paginate_with_margins(const Book& book, Setting& setting) {
  const formats::BookStyle& style = setting.style;
  const double shorter = std::min(style.page.width, style.page.height);
  const double narrow = std::max(0.375 * points_per_inch, shorter * 0.075);
  const bool is_pocket_sized = shorter < 4 * points_per_inch;
  setting.margin =
      style.margin.value_or(is_pocket_sized ? narrow : std::max(narrow, 13 * points_per_mm));
  try {
    return paginate_with_gutter(book, setting);
  } catch (const TooSmall&) {
    if (style.margin) throw;
  }
  setting.margin = narrow;
  setting.gutter = style.gutter.value_or(0.25 * points_per_inch);
  return Paginator(book, setting).paginate();
}

std::vector<std::string> missed_minimums(const Setting& setting, int pages, double type) {
  std::vector<std::string> warnings;
  // Rounded down, so that a near miss does not read as the minimum itself.
  const auto shown = [](double value) { return std::floor(value * 1000 + 1e-6) / 1000; };
  const auto inches = [&](double points) { return shown(points / points_per_inch); };
  if (inches(setting.margin) < inches(least_margin)) {
    warnings.push_back(
        fmt::format("the margins are {:g} in, under the printers' minimum of {:g} in",
                    inches(setting.margin), inches(least_margin)));
  }
  const double inner = inches(setting.margin + setting.gutter);
  if (inner < inches(least_inner_margin(pages))) {
    warnings.push_back(fmt::format(
        "the inner margin is {:g} in, under the printers' minimum of {:g} in for {} pages; widen "
        "the gutter",
        inner, inches(least_inner_margin(pages)), pages));
  }
  if (shown(type) < least_type) {
    warnings.push_back(fmt::format(
        "some type is {:.1f} pt, under the printers' minimum of {:g} pt; use fewer to a "
        "page or a larger page",
        std::floor(type * 10) / 10, least_type));
  }
  return warnings;
}

void draw_page(Drawing& page, int number, const Page& content, const Setting& setting,
               SheetSetter& setter) {
  const Frame frame = setting.frame(number);
  if (const auto* text = std::get_if<TextPage>(&content)) {
    place(page, text->marks, {frame.left, frame.top});
    if (text->is_numbered) setting.draw_page_number(page, number);
    return;
  }
  const auto& [sheet, first, title] = std::get<SheetPage>(content);
  const formats::BookLabels& labels = setting.style.labels;
  const int end = first + static_cast<int>(sheet.entries.size());
  setting.draw_running_head(page, number,
                            sheet.answers ? numbered(labels.answer, labels.answers, first, end)
                                          : numbered(labels.puzzle, labels.puzzles, first, end),
                            title);
  setter.draw(page, frame, sheet, first);
  setting.draw_page_number(page, number);
}

}  // namespace
}  // namespace book

std::vector<std::string> lay_out_pages(const Book& book, const formats::BookStyle& style,
                                       const Typesetter& typesetter,
                                       const std::function<void(const Drawing&)>& deliver) {
  book::Setting setting(style, typesetter);
  const std::vector<book::Page> pages = book::paginate_with_margins(book, setting);
  book::SheetSetter setter(setting);
  double type = book::least_type;
  int number = 0;
  for (const book::Page& content : pages) {
    Drawing page = setting.blank_page();
    book::draw_page(page, ++number, content, setting, setter);
    book::thicken_lines(page.marks, setting.finest.line);
    type = std::min(type, book::smallest_type(page.marks));
    deliver(page);
  }
  return book::missed_minimums(setting, number, type);
}

void check_pages_fit(const Book& book, const formats::BookStyle& style,
                     const Typesetter& typesetter) {
  book::Setting setting(style, typesetter);
  book::paginate_with_margins(book, setting);
}

}  // namespace tessera::render
