#include "importer/harvest.h"

#include "base/error.h"
#include "base/text-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  MOST_WARNINGS = 20,
  LONGEST_NAME = 120,     /* bytes; with a number it still fits a scenario's binding */
  LONGEST_OBJ_NAME = 1000 /* so that a bundle of ours comes back with any name that it had */
};

static void clear_image(void *image) {
  g_bytes_unref(((LiftImageData *)image)->pixels);
}

LiftHarvest *lift_harvest_new(const char *path) {
  LiftHarvest *harvest = g_new(LiftHarvest, 1);
  *harvest = (LiftHarvest){
      .format = lift_model_file_get_format(path),
      .folders = g_ptr_array_new_with_free_func(g_free),
      .warnings = g_ptr_array_new_with_free_func(g_free),
      .names = g_ptr_array_new_with_free_func(g_free),
      .parts = g_hash_table_new(g_str_hash, g_str_equal),
      .materials = g_array_new(FALSE, FALSE, sizeof(LiftMaterial)),
      .images = g_array_new(FALSE, FALSE, sizeof(LiftImageData)),
      .surfaces = g_ptr_array_new_with_free_func((GDestroyNotify)lift_surface_free),
  };
  g_array_set_clear_func(harvest->images, clear_image);
  g_ptr_array_add(harvest->folders, g_path_get_dirname(path));
  return harvest;
}

void lift_harvest_free(LiftHarvest *harvest) {
  g_ptr_array_unref(harvest->folders);
  g_ptr_array_unref(harvest->warnings);
  g_hash_table_unref(harvest->parts);
  g_ptr_array_unref(harvest->names);
  g_array_unref(harvest->materials);
  g_array_unref(harvest->images);
  g_ptr_array_unref(harvest->surfaces);
  g_free(harvest);
}

void lift_harvest_warn(LiftHarvest *harvest, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  GPtrArray *warnings = harvest->warnings;
  if (warnings->len > MOST_WARNINGS ||
      g_ptr_array_find_with_equal_func(warnings, text, g_str_equal, NULL))
    return;
  g_ptr_array_add(warnings, warnings->len < MOST_WARNINGS
                                ? g_utf8_make_valid(text, -1)
                                : g_strdup(_("there are more such faults.")));
}

char *lift_harvest_decode(const char *bytes, size_t size) {
  char *text = lift_text_decode(bytes, size, NULL);
  return text ? text : g_utf8_make_valid(bytes, (gssize)size);
}

/* It must come back the same from a manifest and from an OBJ file. */
static char *tidy_name(const char *name, ptrdiff_t longest) {
  char *tidy = lift_harvest_decode(name, strlen(name));
  for (char *end = tidy + strlen(tidy); end - tidy > longest; *end = '\0')
    end = g_utf8_prev_char(end);
  for (char *at = tidy; *at; at++)
    *at = (char)(g_ascii_iscntrl(*at) ? ' ' : *at == '\\' ? '/' : *at);
  char *comment = strstr(tidy, " # ");
  if (comment)
    *comment = '\0';
  if (*g_strstrip(tidy))
    return tidy;
  g_free(tidy);
  return g_strdup("default");
}

/* The numbers are tried in growing strides, or a thousand screws would take a million tries. */
static char *number_name(const LiftHarvest *harvest, const char *name) {
  guint number = 1;
  for (guint stride = LIFT_MAX_PARTS; stride > 0; stride /= 2) {
    g_autofree char *tried = g_strdup_printf("%s_%u", name, number + stride);
    number += g_hash_table_contains(harvest->parts, tried) ? stride : 0;
  }
  for (;;) {
    g_autofree char *numbered = g_strdup_printf("%s_%u", name, ++number);
    if (!g_hash_table_contains(harvest->parts, numbered))
      return g_steal_pointer(&numbered);
  }
}

int lift_harvest_name_part(LiftHarvest *harvest, const char *name, bool apart, GError **error) {
  g_autofree char *tidy = tidy_name(name, apart ? LONGEST_NAME : LONGEST_OBJ_NAME);
  int known = GPOINTER_TO_INT(g_hash_table_lookup(harvest->parts, tidy));
  if (known > 0 && !apart)
    return known - 1;
  if (harvest->names->len == LIFT_MAX_PARTS) {
    lift_fail(error, LIFT_ERROR_INPUT,
              _("it has more parts than the limit of %d. Join those that do not move."),
              LIFT_MAX_PARTS);
    return -1;
  }
  char *own = known > 0 ? number_name(harvest, tidy) : g_steal_pointer(&tidy);
  g_ptr_array_add(harvest->names, own);
  g_hash_table_insert(harvest->parts, own, GUINT_TO_POINTER(harvest->names->len));
  return (int)harvest->names->len - 1;
}

char *lift_harvest_find_file(const LiftHarvest *harvest, const char *name) {
  char *path = NULL;
  for (guint i = harvest->folders->len; !path && i > 0; i--)
    path = lift_model_file_find(harvest->folders->pdata[i - 1], name);
  return path;
}

gboolean lift_harvest_check_triangles(size_t count, GError **error) {
  return count <= LIFT_MAX_TRIANGLES ||
         lift_fail(error, LIFT_ERROR_INPUT,
                   _("it has more than the limit of 5 million triangles. Export it with less "
                     "detail."));
}

gboolean lift_harvest_refuse_empty(GError **error) {
  return lift_fail(error, LIFT_ERROR_INPUT,
                   _("it has no faces. Export the model as a mesh of polygons."));
}

LiftSurface *lift_surface_new(guint32 part, guint32 material) {
  LiftSurface *surface = g_new(LiftSurface, 1);
  *surface = (LiftSurface){part, material, g_array_new(FALSE, FALSE, sizeof(LiftMeshVertex)),
                           g_array_new(FALSE, FALSE, sizeof(guint32))};
  return surface;
}

void lift_surface_free(LiftSurface *surface) {
  g_array_unref(surface->vertices);
  g_array_unref(surface->indices);
  g_free(surface);
}
