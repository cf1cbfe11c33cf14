#include "convert.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gil.hpp"
#include "tessera/error.hpp"

namespace tessera::python {
namespace {

nb::object checked(PyObject* made) {
  if (made == nullptr) throw nb::python_error();
  return nb::steal(made);
}

[[noreturn]] void refuse_type(std::string_view expected, nb::handle value) {
  throw nb::type_error(
      fmt::format("expected {}, not {}", expected, nb::inst_name(value).c_str()).c_str());
}

/// The parts of `text` between runs of `gaps`.
std::vector<nb::object> words_of(std::string_view text, std::string_view gaps) {
  std::vector<nb::object> words;
  while (!text.empty()) {
    const std::string word(text.substr(0, text.find_first_of(gaps)));
    words.push_back(checked(PyUnicode_InternFromString(word.c_str())));
    text.remove_prefix(std::min(text.find_first_not_of(gaps, word.size()), text.size()));
  }
  return words;
}

}  // namespace

// What is released here lives as long as the process: statics outlive the interpreter.
DataClass::DataClass(const char* path, std::string_view field_names)
    : path_(path), field_names_(tuple_of(words_of(field_names, ", ")).release()) {}

// An import may hand the GIL over, which must not happen while a static is being initialised.
nb::handle DataClass::type() const {
  if (!type_.is_valid()) type_ = exported(path_).release();
  return type_;
}

nb::object DataClass::make(std::span<const nb::object> values) const {
  std::vector<PyObject*> arguments(values.size());
  std::transform(values.begin(), values.end(), arguments.begin(),
                 [](const nb::object& value) { return value.ptr(); });
  return checked(
      enter_python(PyObject_Vectorcall, type().ptr(), arguments.data(), 0, field_names_.ptr()));
}

bool DataClass::is_class_of(nb::handle value) const {
  return PyObject_TypeCheck(value.ptr(), reinterpret_cast<PyTypeObject*>(type().ptr())) != 0;
}

std::vector<nb::object> DataClass::values_of(nb::handle value) const {
  if (!is_class_of(value)) refuse_type(fmt::format("tessera.{}", path_), value);
  std::vector<nb::object> values;
  for (const nb::handle name : field_names_) values.push_back(nb::getattr(value, name));
  return values;
}

nb::object exported(std::string_view path) {
  nb::object found = nb::module_::import_("tessera");
  for (const nb::object& name : words_of(path, ".")) found = nb::getattr(found, name);
  return found;
}

nb::object tuple_of(std::span<const nb::object> values) {
  nb::object tuple = checked(PyTuple_New(std::ssize(values)));
  Py_ssize_t index = 0;
  for (const nb::object& value : values) {
    PyTuple_SET_ITEM(tuple.ptr(), index++, value.inc_ref().ptr());
  }
  return tuple;
}

std::string text_of(nb::handle value) {
  const bool is_text = nb::isinstance<nb::str>(value);
  if (!is_text && PyObject_CheckBuffer(value.ptr()) == 0) refuse_type("str or bytes", value);
  const auto bytes = nb::borrow<nb::bytes>(
      checked((is_text ? PyUnicode_AsUTF8String : PyBytes_FromObject)(value.ptr())));
  return {bytes.c_str(), bytes.size()};
}

Cell cell_of(nb::handle value) {
  const auto parts = from_python<std::vector<int>>(value);
  if (parts.size() != 2 && parts.size() != 3) {
    throw InputError(fmt::format("a cell is (row, column) or (row, column, layer), not {}",
                                 nb::repr(value).c_str()));
  }
  return {parts[0], parts[1], parts.size() == 3 ? parts[2] : 0};
}

std::size_t index_of_name(nb::handle value, std::span<const char* const> names) {
  const auto found = std::find(names.begin(), names.end(), text_of(value));
  if (found == names.end()) {
    throw InputError(
        fmt::format("{} is not one of {}", nb::repr(value).c_str(), fmt::join(names, ", ")));
  }
  return found - names.begin();
}

nb::object whole_number(nb::handle value) {
  return checked(PyNumber_Index(value.ptr()));
}

void refuse_number(nb::handle value) {
  throw InputError(fmt::format("the number {} is out of range", nb::repr(value).c_str()));
}

}  // namespace tessera::python
