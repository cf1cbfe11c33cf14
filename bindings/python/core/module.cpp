#include "module.hpp"

#include "tessera/error.hpp"
#include "tessera/version.hpp"

namespace tessera::python {

TESSERA_RECORD(Progress, "Progress", fraction, nodes, solutions);

namespace {

void raise_input_errors(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    // A sentence may quote bytes of the input that are not text.
    const nb::object cause = nb::bytes(error.what()).attr("decode")("utf-8", "replace");
    const nb::object type = exported("InputError");
    PyErr_SetObject(type.ptr(), type(cause, error.line()).ptr());
  }
}

void limit(Search& search, nb::handle seconds, nb::handle threads, nb::handle memory) {
  search.limit(from_python<std::optional<double>>(seconds), from_python<unsigned>(threads),
               from_python<std::optional<std::size_t>>(memory));
}

void add_search(nb::module_& module) {
  nb::class_<Search>(module, "Search")
      .def("limit", limit, nb::arg().none(), nb::arg().none(), nb::arg().none())
      .def("run", &Search::run)
      .def("start", &Search::start)
      .def("take", &Search::take)
      .def("progress", [](Search& search) { return ToPython()(search.progress()); })
      .def("result", &Search::result)
      .def("close", &Search::close);
}

}  // namespace

void Module::add(const char* name, std::function<nb::object(const nb::args&)> function) {
  module.def(name, std::move(function));
}

nb::object Module::search_object(Search::Work work, ToPython convert) {
  return nb::cast(new Search(std::move(work), convert), nb::rv_policy::take_ownership);
}

}  // namespace tessera::python

NB_MODULE(_core, core) {  // NOLINT(performance-unnecessary-value-param)
  using namespace tessera::python;
  // An iterator may be left unfinished when the program ends.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(raise_input_errors);
  add_search(core);
  Module module{core};
  module.call(
      "version", +[] { return tessera::version(); });
  add_packing(module);
  module.convert.flat_cells = true;
  add_sudoku(module);
}
