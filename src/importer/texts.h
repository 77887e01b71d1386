/* Checks and rewrites files before Assimp sees them, where it would misread them in silence or give
 * up without naming the place. */
#pragma once

#include "importer/harvest.h"

/* The name by which a rewritten OBJ file asks for its materials. */
#define LIFT_MTL_NAME "materials.mtl"

/* All the material libraries of one OBJ file as one text, in which materials are called "m0", "m1"
 * and so on. The first stands in for those that are missing. */
typedef struct {
  GString *text;
  GHashTable *numbers; /* of each material, by its folded name */
  GHashTable *paths;   /* that have been read */
  int count;
  bool lacks_files;
} LiftMtlText;

void lift_mtl_text_init(LiftMtlText *mtl);
void lift_mtl_text_clear(LiftMtlText *mtl);

/* These warn of what cannot be read. A statement is what follows "mtllib". */
void lift_mtl_text_add_file(LiftMtlText *mtl, LiftHarvest *harvest, const char *path);
void lift_mtl_text_add_statement(LiftMtlText *mtl, LiftHarvest *harvest, const char *statement);

/* 0 for a name that it does not have. */
int lift_mtl_text_find(const LiftMtlText *mtl, const char *name);

/* Names the parts in the harvest; the new text calls each by its index. Unless the libraries hold
 * one already, those that the file names are added to them. */
GBytes *lift_obj_text_rewrite(GBytes *file, LiftHarvest *harvest, LiftMtlText *mtl, GError **error);

/* For glTF as text or as GLB. */
GBytes *lift_gltf_text_rewrite(GBytes *file, GError **error);

/* For STL as text or as binary. */
GBytes *lift_stl_text_rewrite(GBytes *file, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftMtlText, lift_mtl_text_clear)
