// lib3mf brings libzip and libcrypto with it, which would slow the start of every run. So it is
// loaded here, by the one run in many that needs it.

#include "cli/making/three_mf.hpp"

#include <stdexcept>

#include <Model/COM/NMR_DLLInterfaces.h>
#include <fmt/core.h>

#include "core/lazy_library.hpp"
#include "render/printable.hpp"

namespace tessera::cli {
namespace {

void* lib3mf_symbol(const char* name) {
  return find_in_library("lib3MF.so.1", name);
}

template <class Function, class... Arguments>
void call_lib3mf(const char* name, Arguments... arguments) {
  const int result = reinterpret_cast<Function*>(lib3mf_symbol(name))(arguments...);
  if (result != LIB3MF_OK) throw std::runtime_error(fmt::format("{} failed with {}", name, result));
}

#define TESSERA_3MF(name, ...) \
  call_lib3mf<decltype(NMR::lib3mf_##name)>("lib3mf_" #name, __VA_ARGS__)

/// One of lib3mf's objects, released with this.
struct Handle3mf {
  NMR::PLib3MFBase* object = nullptr;

  Handle3mf() = default;
  Handle3mf(const Handle3mf&) = delete;
  Handle3mf& operator=(const Handle3mf&) = delete;
  ~Handle3mf() {
    if (object != nullptr) release_(object);
  }

 private:
  decltype(&NMR::lib3mf_release) release_ =
      reinterpret_cast<decltype(release_)>(lib3mf_symbol("lib3mf_release"));
};

void set_3mf_geometry(const Handle3mf& object, const render::Mesh& mesh) {
  std::vector<NMR::MODELMESHVERTEX> vertices;
  vertices.reserve(mesh.places.size());
  for (const auto& [x, y, z] : mesh.places) {
    vertices.push_back({{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)}});
  }
  std::vector<NMR::MODELMESHTRIANGLE> triangles;
  triangles.reserve(mesh.triangles.size());
  for (const auto& [a, b, c] : mesh.triangles) {
    triangles.push_back({{static_cast<DWORD>(a), static_cast<DWORD>(b), static_cast<DWORD>(c)}});
  }
  TESSERA_3MF(meshobject_setgeometry, object.object, vertices.data(), vertices.size(),
              triangles.data(), triangles.size());
}

}  // namespace

std::string three_mf(const std::vector<render::PrintedPart>& parts, const std::string& title) {
  Handle3mf model;
  TESSERA_3MF(createmodel, &model.object);
  TESSERA_3MF(model_setunit, model.object, NMR::MODELUNIT_MILLIMETER);
  if (!title.empty()) {
    TESSERA_3MF(model_addmetadatautf8, model.object, "Title", render::printable(title).c_str());
  }
  Handle3mf materials;
  DWORD materials_id = 0;
  TESSERA_3MF(model_addbasematerialgroup, model.object, &materials.object);
  TESSERA_3MF(resource_getresourceid, materials.object, &materials_id);

  for (const render::PrintedPart& part : parts) {
    const std::string name = part.name.empty() ? "piece" : render::printable(part.name);
    Handle3mf object;
    TESSERA_3MF(model_addmeshobject, model.object, &object.object);
    TESSERA_3MF(object_setnameutf8, object.object, name.c_str());
    set_3mf_geometry(object, part.mesh);

    DWORD material = 0;
    TESSERA_3MF(basematerial_addmaterialutf8, materials.object, name.c_str(), 0, 0, 0, &material);
    // A colour given as the material is added would be wholly transparent.
    TESSERA_3MF(basematerial_setdisplaycolorrgb, materials.object, material, part.colour >> 16,
                part.colour >> 8 & 0xFF, part.colour & 0xFF);
    Handle3mf properties;
    TESSERA_3MF(object_createdefaultpropertyhandler, object.object, &properties.object);
    TESSERA_3MF(defaultpropertyhandler_setbasematerial, properties.object, materials_id, material);
    Handle3mf item;
    TESSERA_3MF(model_addbuilditem, model.object, object.object, nullptr, &item.object);
  }

  Handle3mf writer;
  ULONG64 size = 0;
  TESSERA_3MF(model_querywriter, model.object, "3mf", &writer.object);
  TESSERA_3MF(writer_getstreamsize, writer.object, &size);
  std::string bytes(size, '\0');
  TESSERA_3MF(writer_writetobuffer, writer.object, reinterpret_cast<BYTE*>(bytes.data()), size);
  return bytes;
}

}  // namespace tessera::cli
