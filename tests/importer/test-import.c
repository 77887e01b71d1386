#include "importer/polygon.h"
#include "mesh/bundle.h"
#include "support/models.h"
#include "terrain/pictures.h"

#include <unistd.h>

#define SEED 6
#define CORNERS "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
#define TEXTURED "mtllib a.mtl\nusemtl skin\n" CORNERS "vt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n"

/* The triangle of CORNERS, with nodes and a buffer to fill in. */
#define GLTF(nodes, uri)                                                                        \
  "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}],\"nodes\":[" nodes \
  "],\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}}]}],\"accessors\":[{"        \
  "\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}],\"bufferViews\":[{"  \
  "\"buffer\":0,\"byteLength\":36}],\"buffers\":[{\"byteLength\":36" uri "}]}"

static const float triangle[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};

static void write_bytes(const char *name, const void *bytes, size_t size) {
  g_assert_true(g_file_set_contents(name, bytes, (gssize)size, NULL));
}

static LiftModel *load_text(const char *name, const char *text) {
  lift_folder_write(name, text);
  return load_model(name);
}

static const LiftMaterial *get_material(const LiftMesh *mesh) {
  return &mesh->materials[mesh->levels[0].patches[0].material];
}

/* Polygons */

static LiftVec3 find_area(LiftVec3 a, LiftVec3 b, LiftVec3 c) {
  return lift_vec3_scale(lift_vec3_cross(lift_vec3_sub(b, a), lift_vec3_sub(c, a)), 0.5);
}

/* Triangles that overlap or stick out would add up to more. */
static void assert_cut_exactly(const LiftVec3 *corners, guint32 count) {
  g_autofree guint32 *indices = g_new(guint32, 3 * (size_t)(count - 2));
  lift_polygon_cut(corners, count, indices);
  LiftVec3 whole = {0};
  double sum = 0;
  for (size_t i = 0; i < count - 2; i++) {
    const guint32 *own = indices + 3 * i;
    whole = lift_vec3_add(whole, find_area(corners[0], corners[i + 1], corners[i + 2]));
    sum += lift_vec3_length(find_area(corners[own[0]], corners[own[1]], corners[own[2]]));
  }
  lift_assert_near(sum, lift_vec3_length(whole), 1e-9);
}

static void test_polygons_are_covered_exactly(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < 2000; i++) {
    LiftVec3 corners[40];
    guint32 count = g_rand_int_range(random, 4, G_N_ELEMENTS(corners));
    LiftQuat turn = lift_random_attitude(random);
    for (guint32 j = 0; j < count; j++)
      corners[j] = lift_vec3_scale(lift_quat_rotate(turn, lift_vec3(cos(2 * G_PI * j / count),
                                                                    sin(2 * G_PI * j / count), 0)),
                                   g_rand_double_range(random, 0.05, 2));
    assert_cut_exactly(corners, count);
  }
  const LiftVec3 frame[] = {{0, 0, 0}, {3, 0, 0}, {3, 3, 0}, {0, 3, 0}, {0, 0, 0},
                            {1, 1, 0}, {1, 2, 0}, {2, 2, 0}, {2, 1, 0}, {1, 1, 0}};
  const LiftVec3 comb[] = {{0, 0, 0}, {0, 1, 0}, {0, 2, 0}, {0, 3, 0}, {0, 3, 2}, {0, 2, 2},
                           {0, 2, 1}, {0, 1, 1}, {0, 1, 2}, {0, 0, 2}, {0, 0, 1}};
  assert_cut_exactly(frame, G_N_ELEMENTS(frame));
  assert_cut_exactly(comb, G_N_ELEMENTS(comb));
}

/* OBJ */

static void test_a_cube_with_negative_indices(void) {
  g_autoptr(GString) obj = g_string_new(NULL);
  add_box(obj, "cube", lift_vec3(5, 0, 0), lift_vec3(2, 2, 2));
  g_autoptr(LiftModel) model = load_text("a.obj", g_string_append(obj, CORNERS)->str);
  const LiftMesh *mesh = model->mesh;
  g_assert_cmpint(mesh->triangles, ==, 12);
  assert_box_near(mesh->box, lift_vec3(4, -1, -1), lift_vec3(6, 1, 1), 0);
  lift_assert_near(mesh->parts[0].area, 24, 1e-12);
  lift_assert_vec3_near(mesh->parts[0].center, lift_vec3(5, 0, 0), 1e-12);
  for (size_t i = 0; i < mesh->levels[0].vertex_count; i++) {
    const LiftMeshVertex *vertex = &mesh->levels[0].vertices[i];
    LiftVec3 outward = lift_vec3_sub(lift_mesh_vec3(vertex->position), mesh->parts[0].center);
    lift_assert_near(lift_vec3_dot(outward, lift_mesh_vec3(vertex->normal)), 1, 1e-6);
  }
}

static void test_names_of_parts(void) {
  g_autoptr(LiftModel) model =
      load_text("a.obj", CORNERS "f 1 2 3\no thing\nf 1 2 3\ng left wing\nusemtl a\nf 1 2 3\n"
                                 "usemtl b\nf 1 2 3\ng empty\ng Fl\xfcgel\nf 1 2 3\nl 1 2\n"
                                 "g left wing\nf 1 2 3\n");
  g_assert_cmpstrv(model->mesh->names, LIFT_WORDS("default", "thing", "left wing", "Flügel"));
  g_assert_cmpint(model->mesh->parts[2].triangles, ==, 3);
  g_assert_cmpint(model->mesh->triangles, ==, 6);
}

static void test_obj_as_exporters_write_it(void) {
  static const char *const texts[] = {
      "  v .5 0 0 # a\n\tv +1.5 0 0 1\nv 5e-1 1. -0\n f 1 2 3 # b",
      "v 0,5 0 0\rv 1,5 0 0\rv 0,5 1 0\rf 1 \\\r2 3\r",
      "v 0.5 0 0 1 0 0 1\nv 1.5 0 0\nv 0.5 1 0 0 1 0\nvn nan nan nan\nf 1//1 2/7/ 3/\n",
      "f 1 2 3\nv 0.5 0 0\nv 1.5 0 0\nv 0.5 1 0\n# \x81\\\n",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(LiftModel) model = load_text("A.OBJ", texts[i]);
    assert_box_near(model->mesh->box, lift_vec3(0.5, 0, 0), lift_vec3(1.5, 1, 0), 0);
    g_assert_cmpfloat(model->mesh->levels[0].vertices[0].normal[2], ==, 1);
  }
}

static void test_faults_name_their_cause(void) {
  static const char *const cases[][3] = {
      {"a.obj", CORNERS "f 1 2 4\n",
       "a.obj: line 4: this face uses vertex 4, but there are only 3"},
      {"a.obj", CORNERS "f 1 2 -4\n", "line 4: “-4” names no vertex"},
      {"a.obj", CORNERS "f 0 1 2\n", "line 4: “0” names no vertex"},
      {"a.obj", CORNERS "f 1 2 3\nf 1 2", "line 5: this face has fewer than three corners"},
      {"a.obj", "v 0 0\n", "line 1: this vertex has fewer than three numbers"},
      {"a.obj", "v 0 nan 0\n", "line 1: “nan” is no number"},
      {"a.obj", "v 0 0 1e99\n" CORNERS "f 1 2 3", "infinitely far"},
      {"a.obj", CORNERS, "it has no faces"},
      {"a.obj", CORNERS "f 1 1 1", "it has no faces"},
      {"a.obj", "", "empty"},
      {"a.stl", "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\n", "cut short"},
      {"a.glb", "<html>Not found</html>", "damaged"},
      {"a.dae", "<COLLADA><library_geometries>", "damaged"},
      {"a.gltf", GLTF("{\"mesh\":0}", ",\"uri\":\"gone.bin\""),
       "gone.bin: this file of the model is missing"},
      {"a.gltf", "{\"extensionsRequired\": [\"KHR_mesh_quantization\"]}", "KHR_mesh_quantization"},
      {"a.step", "ISO-10303-21;", "Export the model as OBJ"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    lift_folder_write(cases[i][0], cases[i][1]);
    assert_model_refused(cases[i][0], cases[i][2]);
  }
  SHELL("mkfifo pipe.obj");
  assert_model_refused("pipe.obj", "a pipe");
  assert_model_refused("gone.obj", "gone.obj: there is no such file");
}

/* Textures */

static void assert_texture(const LiftMesh *mesh, const guint8 pixels[16]) {
  g_assert_cmpint(get_material(mesh)->texture, ==, 0);
  const LiftTexture *texture = &mesh->textures[0];
  g_assert_cmpmem(texture->pixels, 4 * texture->width * texture->height, pixels, 16);
}

static void test_textures(void) {
  /* Red at the bottom, and green and blue above. */
  static const guint8 pixels[] = {255, 0, 0, 255, 255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255};
  static const guint8 raw[] = {[2] = 2, [12] = 2, 0,   2, 0,   24, 0,   0, 0, 255,
                               0,       0,        255, 0, 255, 0,  255, 0, 0};
  static const guint8 packed[] = {[2] = 10, [12] = 2, 0, 2, 0, 32,   0x28, 0x01, 0,   255, 0,
                                  0,        255,      0, 0, 0, 0x81, 0,    0,    255, 0};
  SHELL("mkdir Maps");
  lift_folder_write("A.mtl", "newmtl Skin\r\n  map_Kd -s 1 1 1 .\\maps\\My Skin.TGA\r\n");
  write_bytes("Maps/my skin.tga", raw, sizeof raw);
  g_autoptr(LiftModel) from_raw = load_text("a.obj", TEXTURED);
  g_assert_cmpstr(from_raw->origin.warnings, ==, "");
  assert_texture(from_raw->mesh, pixels);

  write_bytes("Maps/my skin.tga", packed, sizeof packed); /* top row first, with an unused alpha */
  g_autoptr(LiftModel) from_packed = load_model("a.obj");
  assert_texture(from_packed->mesh, pixels);

  g_autoptr(LiftModel) written = lift_bundle_write(from_packed, "copy", NULL);
  g_assert_nonnull(written);
  g_autoptr(LiftModel) copy = load_model("copy");
  assert_texture(copy->mesh, pixels);
  const LiftLevel *level = &copy->mesh->levels[0];
  for (size_t i = 0; i < level->vertex_count; i++)
    g_assert_cmpmem(level->vertices[i].place, 8, level->vertices[i].position, 8);

  write_picture("Maps/my skin.tga", &(Picture){.columns = 2, .rows = 2, .depth = 8},
                (const guint16[]){1, 2, 3, 4});
  g_autoptr(LiftModel) from_png = load_model("a.obj");
  assert_texture(from_png->mesh,
                 (const guint8[]){3, 3, 3, 255, 4, 4, 4, 255, 1, 1, 1, 255, 2, 2, 2, 255});

  write_bytes("Maps/my skin.tga", raw, sizeof raw - 1);
  g_autoptr(LiftModel) from_cut = load_model("a.obj");
  lift_assert_contains(from_cut->origin.warnings, "it is damaged");
}

static void test_what_is_missing_warns(void) {
  static const char *const cases[][2] = {
      {NULL, "a.obj: its material library “a.mtl” is missing"},
      {"newmtl other\n", "a.obj: the material “skin” is missing"},
      {"newmtl skin\nmap_Kd gone.png\n", "a.obj: texture “gone.png”: it is missing"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    if (cases[i][0])
      lift_folder_write("a.mtl", cases[i][0]);
    g_autoptr(LiftModel) model = load_text("a.obj", TEXTURED);
    lift_assert_contains(model->origin.warnings, cases[i][1]);
    g_assert_null(strchr(model->origin.warnings, '\n'));
    g_assert_cmpint(model->mesh->triangles, ==, 1);
    g_assert_cmpint(get_material(model->mesh)->texture, ==, -1);
  }
}

/* Other formats */

static GString *make_glb(void) {
  const char *json = GLTF("{\"mesh\":0,\"name\":\"fin\"}", "") "   ";
  guint32 length = (guint32)strlen(json) / 4 * 4;
  const guint32 header[] = {0x46546c67, 2, 28 + length + sizeof triangle, length, 0x4e4f534a};
  const guint32 chunk[] = {sizeof triangle, 0x004e4942};
  GString *glb = g_string_new_len((const char *)header, sizeof header);
  g_string_append_len(g_string_append_len(glb, json, length), (const char *)chunk, sizeof chunk);
  return g_string_append_len(glb, (const char *)triangle, sizeof triangle);
}

static void test_gltf_nodes_become_parts(void) {
  write_bytes("My Data.bin", triangle, sizeof triangle);
  g_autoptr(LiftModel) model =
      load_text("a.gltf", GLTF("{\"name\":\"arm\",\"translation\":[0,0,5],\"children\":[1,2,3]},"
                               "{\"name\":\"prop\",\"mesh\":0,\"scale\":[2,2,2]},"
                               "{\"name\":\"prop\",\"mesh\":0,\"scale\":[-1,1,1]},{\"mesh\":0}",
                               ",\"uri\":\"my%20data.bin\""));
  const LiftMesh *mesh = model->mesh;
  g_assert_cmpstrv(mesh->names, LIFT_WORDS("prop", "prop_2", "arm"));
  assert_box_near(mesh->parts[0].box, lift_vec3(0, 0, 5), lift_vec3(2, 2, 5), 0);
  assert_box_near(mesh->parts[1].box, lift_vec3(-1, 0, 5), lift_vec3(0, 1, 5), 0);
  for (size_t i = 0; i < mesh->levels[0].vertex_count; i++)
    g_assert_cmpfloat(mesh->levels[0].vertices[i].normal[2], ==, 1); /* also where it is mirrored */

  g_autoptr(GString) glb = make_glb();
  write_bytes("a.glb", glb->str, glb->len);
  g_autoptr(LiftModel) binary = load_model("a.glb");
  g_assert_cmpstrv(binary->mesh->names, LIFT_WORDS("fin"));
  write_bytes("a.glb", glb->str, glb->len - 1);
  assert_model_refused("a.glb", "shorter than it says");
}

static void test_collada_comes_in_metres_with_y_up(void) {
  g_autoptr(LiftModel) model = load_text(
      "a.dae",
      "<COLLADA version='1.4.1'><asset><unit meter='0.5'/><up_axis>Z_UP</up_axis></asset>"
      "<library_geometries><geometry id='g'><mesh><source id='p'><float_array id='a' count='9'>"
      "0 0 0 2 0 0 0 0 4</float_array><technique_common><accessor source='#a' count='3' stride='3'>"
      "<param name='X' type='float'/><param name='Y' type='float'/><param name='Z' type='float'/>"
      "</accessor></technique_common></source><vertices id='v'><input semantic='POSITION' "
      "source='#p'/></vertices><triangles count='1'><input semantic='VERTEX' source='#v' "
      "offset='0'/><p>0 1 2</p></triangles></mesh></geometry></library_geometries>"
      "<library_visual_scenes><visual_scene id='s'><node id='ID7' name='Tail "
      "fin'><instance_geometry "
      "url='#g'/></node></visual_scene></library_visual_scenes>"
      "<scene><instance_visual_scene url='#s'/></scene></COLLADA>");
  g_assert_cmpstrv(model->mesh->names, LIFT_WORDS("Tail fin"));
  assert_box_near(model->mesh->box, lift_vec3(0, 0, 0), lift_vec3(1, 2, 0), 1e-6);
}

static void write_stl(const char *name, guint32 count, size_t size) {
  char bytes[150] = "solid, though it is binary";
  memcpy(bytes + 80, &count, sizeof count);
  memcpy(bytes + 96, triangle, sizeof triangle);
  write_bytes(name, bytes, sizeof bytes);
  g_assert_no_errno(truncate(name, (off_t)size));
}

static void test_stl(void) {
  write_stl("wing.stl", 1, 140); /* with bytes to spare */
  g_autoptr(LiftModel) binary = load_model("wing.stl");
  g_assert_cmpstrv(binary->mesh->names, LIFT_WORDS("wing"));
  g_autoptr(LiftModel) text = load_text(
      "b.stl", "\xef\xbb\xbfsolid wing\r\nfacet normal 0 0 0\r\nouter loop\r\nvertex 0 0 0\r\n"
               "vertex 1 0 0\r\nvertex 0 1 0\r\nendloop\r\nendfacet\r\nendsolid wing\r\n");
  assert_same_meshes(text->mesh, binary->mesh);
  write_stl("wing.stl", 0, 134); /* which counts too few */
  g_autoptr(LiftModel) uncounted = load_model("wing.stl");
  assert_same_meshes(uncounted->mesh, binary->mesh);
  write_stl("wing.stl", 2, 140);
  assert_model_refused("wing.stl", "shorter than it says");
}

/* Size and damage */

static void test_limits(void) {
  write_stl("a.stl", LIFT_MAX_TRIANGLES + 1, 84 + 50 * (size_t)(LIFT_MAX_TRIANGLES + 1));
  assert_model_refused("a.stl", "limit of 5 million triangles");
  write_stl("a.stl", 1, LIFT_MODEL_MOST_BYTES + 1);
  assert_model_refused("a.stl", "limit of 512 MiB");

  g_autofree guint16 *row = g_new0(guint16, LIFT_MAX_TEXTURE_SIDE + 1);
  SHELL("for name in skin $(seq 70); do echo newmtl $name; echo map_Kd a.png; done > a.mtl");
  write_picture("a.png", &(Picture){.columns = LIFT_MAX_TEXTURE_SIDE, .rows = 1, .depth = 8}, row);
  g_autoptr(LiftModel) model = load_text("a.obj", TEXTURED);
  g_assert_cmpint(model->mesh->textures[0].width, ==, 2048);
  write_picture("a.png", &(Picture){.columns = LIFT_MAX_TEXTURE_SIDE + 1, .rows = 1, .depth = 8},
                row);
  assert_model_refused("a.obj", "texture “a.png”: it is 16385 × 1 pixels");
}

static void test_coarser_levels_keep_the_shape(void) {
  write_torus("a.obj", 150);
  LiftImportWatch watch = {0};
  g_autoptr(LiftModel) model = lift_model_load("a.obj", &watch, NULL);
  const LiftMesh *mesh = model->mesh;
  g_assert_cmpint(watch.percent, >, 90);
  g_assert_cmpint(mesh->triangles, ==, 45000);
  g_assert_cmpuint(mesh->levels[0].vertex_count, ==, 22500); /* smooth all over */
  g_assert_cmpint(lift_mesh_choose_level(mesh, LIFT_FINE_TRIANGLES), ==, 0);
  const LiftLevel *rough = &mesh->levels[lift_mesh_choose_level(mesh, LIFT_ROUGH_TRIANGLES)];
  g_assert_cmpuint(rough->index_count / 3, <=, LIFT_ROUGH_TRIANGLES);
  double area = 0;
  for (size_t i = 0; i < rough->index_count; i += 3)
    area += lift_vec3_length(find_area(lift_level_get_corner(rough, i),
                                       lift_level_get_corner(rough, i + 1),
                                       lift_level_get_corner(rough, i + 2)));
  lift_assert_near(area / (4 * G_PI * G_PI * 0.3), 1, 0.02);
}

static void test_a_reader_that_breaks_down(void) {
  lift_folder_write("a.obj", CORNERS "f 1 2 3\n");
  replace_importer("kill -SEGV $$");
  assert_model_refused("a.obj", "a.obj: the reader of models broke down");
  replace_importer("echo rubbish >&3");
  assert_model_refused("a.obj", "broke down");
  replace_importer("kill -KILL $$");
  assert_model_refused("a.obj", "too much time or memory");
  replace_importer(NULL);
}

static void *cancel_when_begun(void *data) {
  LiftImportWatch *watch = data;
  while (g_atomic_int_get(&watch->percent) != 40)
    g_usleep(1000);
  g_cancellable_cancel(watch->cancellable);
  return NULL;
}

static void test_a_reader_that_hangs_is_cancelled(void) {
  lift_folder_write("a.obj", CORNERS "f 1 2 3\n");
  replace_importer("echo $$ > pid; echo 40; exec sleep 1000");
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  LiftImportWatch watch = {cancellable, 0};
  GThread *thread = g_thread_new("user", cancel_when_begun, &watch);
  g_assert_null(lift_model_load("a.obj", &watch, &error));
  g_thread_join(thread);
  replace_importer(NULL);
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  SHELL("while kill -0 $(cat pid); do sleep 0.01; done");
}

static void test_damaged_files_and_parcels(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < 40; i++) {
    g_autoptr(GString) glb = make_glb();
    glb->str[g_rand_int_range(random, 0, (int)glb->len)] = (char)(i % 2 ? '9' : 0xff);
    write_bytes("a.glb", glb->str, glb->len);
    g_autoptr(GError) error = NULL;
    g_autoptr(LiftModel) model = lift_model_load("a.glb", NULL, &error);
    g_assert_true(model ? model->mesh->triangles == 1 : g_utf8_validate(error->message, -1, NULL));
  }

  write_helicopter("a.obj");
  g_autoptr(LiftModel) model = load_model("a.obj");
  size_t size = g_variant_get_size(model->mesh->parcel);
  int refused = 0;
  for (int i = 0; i < 3000; i++) {
    guint8 *bytes = g_memdup2(g_variant_get_data(model->mesh->parcel), size);
    bytes[g_rand_int_range(random, 0, (int)size)] = (guint8)g_rand_int(random);
    g_autoptr(GBytes) damaged = g_bytes_new_take(bytes, size);
    g_autoptr(LiftMesh) mesh = lift_mesh_unpack(damaged);
    refused += !mesh;
    g_assert_true(!mesh ||
                  isfinite(lift_box_get_diagonal(lift_upright_measure(mesh, LIFT_QUAT_IDENTITY))));
  }
  g_assert_cmpint(refused, >, 100);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/import/polygons-are-covered-exactly", test_polygons_are_covered_exactly);
  lift_folder_add_test("/import/a-cube-with-negative-indices", test_a_cube_with_negative_indices);
  lift_folder_add_test("/import/names-of-parts", test_names_of_parts);
  lift_folder_add_test("/import/obj-as-exporters-write-it", test_obj_as_exporters_write_it);
  lift_folder_add_test("/import/faults-name-their-cause", test_faults_name_their_cause);
  lift_folder_add_test("/import/textures", test_textures);
  lift_folder_add_test("/import/what-is-missing-warns", test_what_is_missing_warns);
  lift_folder_add_test("/import/gltf-nodes-become-parts", test_gltf_nodes_become_parts);
  lift_folder_add_test("/import/collada-comes-in-metres-with-y-up",
                       test_collada_comes_in_metres_with_y_up);
  lift_folder_add_test("/import/stl", test_stl);
  lift_folder_add_test("/import/limits", test_limits);
  lift_folder_add_test("/import/coarser-levels-keep-the-shape", test_coarser_levels_keep_the_shape);
  lift_folder_add_test("/import/a-reader-that-breaks-down", test_a_reader_that_breaks_down);
  lift_folder_add_test("/import/a-reader-that-hangs-is-cancelled",
                       test_a_reader_that_hangs_is_cancelled);
  lift_folder_add_test("/import/damaged-files-and-parcels", test_damaged_files_and_parcels);
  return g_test_run();
}
