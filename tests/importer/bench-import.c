/* What it costs to open a model of a million triangles, by the wall clock, beside having Assimp
 * alone make the same file ready to draw, in the same run. */
#include "mesh/bundle.h"
#include "support/models.h"

#include <assimp/cexport.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>

static double get_seconds(void) {
  return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static const struct aiScene *import(const char *path) {
  const struct aiScene *scene = aiImportFile(
      path, aiProcess_Triangulate | aiProcess_JoinIdenticalVertices | aiProcess_GenSmoothNormals);
  g_assert_nonnull(scene);
  return scene;
}

static void measure(const char *path) {
  double start = get_seconds();
  aiReleaseImport(import(path));
  double baseline = get_seconds() - start;
  g_autoptr(LiftModel) model = load_model(path);
  double opening = get_seconds() - start - baseline;
  g_autoptr(LiftModel) copy = lift_bundle_write(model, path + strlen("a."), NULL);
  g_assert_nonnull(copy);
  printf("%-6s %10d %12.2f %8.2f %6.2f %8.2f\n", path, model->mesh->triangles, baseline, opening,
         opening / baseline, get_seconds() - start - baseline - opening);
}

static void measure_all(void) {
  write_torus("a.obj", 708);
  const struct aiScene *scene = import("a.obj");
  g_assert_cmpint(aiExportScene(scene, "glb2", "a.glb", 0), ==, aiReturn_SUCCESS);
  g_assert_cmpint(aiExportScene(scene, "stlb", "a.stl", 0), ==, aiReturn_SUCCESS);
  g_assert_cmpint(aiExportScene(scene, "collada", "a.dae", 0), ==, aiReturn_SUCCESS);
  aiReleaseImport(scene);
  printf("%-6s %10s %12s %8s %6s %8s\n", "", "triangles", "baseline, s", "open, s", "ratio",
         "copy, s");
  for (const char *const *path = LIFT_WORDS("a.obj", "a.glb", "a.dae", "a.stl"); *path; path++)
    measure(*path);
}

int main(void) {
  static const GTestFunc function = measure_all;
  lift_folder_run_test(&function);
  return 0;
}
