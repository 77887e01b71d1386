#include "edit/links.h"

#include "base/error.h"
#include "edit/graft.h"
#include "mesh/library.h"
#include "schema/value.h"
#include "schema/yaml-rewrite.h"
#include "sim/layers.h"

#include <stdlib.h>
#include <string.h>

char *lift_links_mark_as_path(const char *path) {
  return g_strconcat(strpbrk(path, "./") ? "" : "./", path, NULL);
}

typedef struct {
  LiftNodePool *pool;
  const LiftNode *root;
  LiftRenameFunc rename;
  void *data;
} Renaming;

/* The name stands under a key of a section, or else alone in place of that section. */
static void offer(Renaming *renaming, const char *section, const char *key, LiftLink link) {
  g_autofree char *new_name = link.path ? renaming->rename(&link, renaming->data) : NULL;
  g_autofree char *path = lift_path_join(section, key);
  bool is_short = lift_graft_get(renaming->root, section) == link.name;
  if (new_name)
    renaming->root =
        lift_graft_put(renaming->pool, renaming->root, is_short ? section : path,
                       lift_node_new_scalar(renaming->pool, link.name->place, new_name));
}

static void offer_bases(Renaming *renaming, const LiftSource *source, LiftShelf *shelf) {
  g_autoptr(LiftProblems) problems = lift_problems_new(); /* a base that is unused may be missing */
  for (const LiftHeir *heir = lift_heirs; heir->key; heir++) {
    const LiftNode *name = lift_heir_find_base(heir, renaming->root);
    const LiftDocument *base =
        lift_heir_open_base(heir, &(LiftDocument){*source, renaming->root}, shelf, problems);
    if (base)
      offer(renaming, heir->key, "base", (LiftLink){name, base->source.path, base, false, false});
  }
}

static void offer_paths(Renaming *renaming, const LiftSource *source) {
  g_auto(GStrv) paths = lift_section_list_file_keys(&lift_setup_section);
  for (char **section = paths; *section; section++) {
    const LiftParam *param = lift_graft_find_param(*section);
    char *key = strrchr(*section, '.');
    *key++ = '\0';
    const LiftNode *name = lift_graft_get(renaming->root, *section);
    if (name && name->kind == LIFT_NODE_MAP)
      name = lift_node_find(name, key);
    g_autofree char *file = name && name->kind == LIFT_NODE_SCALAR
                                ? lift_value_find_file(param, name, source->folder)
                                : NULL;
    if (file && !strstr(file, "://"))
      offer(renaming, *section, key,
            (LiftLink){name, lift_library_locate(file), NULL, (param->flags & LIFT_MODEL) != 0,
                       !g_path_is_absolute(file)});
  }
}

char *lift_links_rewrite(const LiftDocument *document, const LiftNode *root, LiftShelf *shelf,
                         LiftRenameFunc rename, void *data, GError **error) {
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  Renaming renaming = {pool, root, rename, data};
  offer_bases(&renaming, &document->source, shelf);
  offer_paths(&renaming, &document->source);
  root = renaming.root;
  if (root == document->root)
    return g_ref_string_acquire(document->source.text);
  g_autofree char *text = lift_yaml_rewrite(document->source.text, document->root, root);
  if (!text)
    lift_fail(error, LIFT_ERROR_FAILED,
              _("%s: its YAML is too unusual to be changed safely here. Make this change in a text "
                "editor."),
              document->source.name);
  return text ? g_ref_string_new(text) : NULL;
}

/* Both paths are absolute and have no links. */
static char *find_way(const char *folder, const char *path) {
  GString *way = g_string_new(NULL);
  g_autofree char *from = g_build_filename(folder, "/", NULL);
  size_t shared = 0;
  for (size_t i = 0; from[i] && from[i] == path[i]; i++)
    shared = from[i] == '/' ? i + 1 : shared;
  for (const char *at = from + shared; (at = strchr(at, '/')); at++)
    g_string_append(way, "../");
  /* What shares only the root will not be moved together. */
  g_string_append(shared > 1 ? way : g_string_truncate(way, 0), shared > 1 ? path + shared : path);
  return g_string_free(way, FALSE);
}

typedef struct {
  const char *from, *to; /* folders without links */
} Move;

static char *follow_move(const LiftLink *link, void *data) {
  const Move *move = data;
  const LiftNode *name = link->name;
  bool is_written = name->place.line > 0;
  if (!move->to || link->is_named ||
      (is_written && (g_path_is_absolute(name->text) || g_strcmp0(move->from, move->to) == 0)))
    return NULL;
  g_autofree char *way = find_way(move->to, link->path);
  return g_utf8_validate(way, -1, NULL) ? lift_links_mark_as_path(way) : NULL;
}

char *lift_links_move(const LiftScenario *scenario, const LiftNode *root, const char *folder,
                      GError **error) {
  const LiftDocument *document = &scenario->document;
  g_autoptr(LiftShelf) shelf = lift_shelf_new(scenario->bases);
  g_autofree char *from = realpath(document->source.folder, NULL);
  g_autofree char *to = realpath(folder, NULL);
  return lift_links_rewrite(document, root, shelf, follow_move, &(Move){from, to}, error);
}

char *lift_links_make_absolute(const LiftLink *link, void *data G_GNUC_UNUSED) {
  return link->is_named || !g_utf8_validate(link->path, -1, NULL) ? NULL : g_strdup(link->path);
}

const LiftNode *lift_links_anchor_data(LiftNodePool *pool, const LiftDocument *document) {
  Renaming renaming = {pool, document->root, lift_links_make_absolute, NULL};
  offer_paths(&renaming, &document->source);
  return renaming.root;
}
