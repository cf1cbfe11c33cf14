#include "convert.hpp"

#include <algorithm>

#include <fmt/format.h>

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
DataClass::DataClass(const char* path, std::string_view field_names) : path_(path) {
  for (nb::object& name : words_of(field_names, ", ")) field_names_.push_back(name.release());
}

// An import may hand the GIL over, which must not happen while a static is being initialised.
PyTypeObject* DataClass::type() const {
  if (!type_.is_valid()) type_ = exported(path_).release();
  return reinterpret_cast<PyTypeObject*>(type_.ptr());
}

// As unpickling does, this passes over `__init__`. That is several times quicker, and runs no
// Python code, in which a daemon thread could be ended with our frames on its stack.
nb::object DataClass::make(std::span<const nb::object> values) const {
  nb::object made = checked(PyBaseObject_Type.tp_new(type(), nb::tuple().ptr(), nullptr));
  auto value = values.begin();
  for (const nb::handle name : field_names_) {
    if (PyObject_GenericSetAttr(made.ptr(), name.ptr(), value++->ptr()) != 0)
      throw nb::python_error();
  }
  return made;
}

bool DataClass::is_class_of(nb::handle value) const {
  return PyObject_TypeCheck(value.ptr(), type()) != 0;
}

std::vector<nb::object> DataClass::values_of(nb::handle value) const {
  if (!is_class_of(value)) refuse_type(fmt::format("tessera.{}", path_), value);
  std::vector<nb::object> values;
  values.reserve(field_names_.size());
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
  if (nb::isinstance<nb::str>(value)) {
    Py_ssize_t size = 0;
    const char* text = PyUnicode_AsUTF8AndSize(value.ptr(), &size);
    if (text == nullptr) throw nb::python_error();
    return {text, text + size};
  }
  if (PyObject_CheckBuffer(value.ptr()) == 0) refuse_type("str or bytes", value);
  const nb::bytes bytes(value);
  return {bytes.c_str(), bytes.size()};
}

Cell cell_of(nb::handle value) {
  const nb::tuple parts(value);
  if (parts.size() != 2 && parts.size() != 3) {
    throw InputError(fmt::format("a cell is (row, column) or (row, column, layer), not {}",
                                 nb::repr(value).c_str()));
  }
  return {from_python<int>(parts[0]), from_python<int>(parts[1]),
          parts.size() == 3 ? from_python<int>(parts[2]) : 0};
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
