#include "sim/casting.h"

#include "schema/signal-spec.h"
#include "sim/phase.h"

#include <string.h>

/* What "actor.NAME.x" leaves. */
#define LONGEST_NAME (LIFT_MAX_SIGNAL_NAME - sizeof "actor..x" + 1)
G_STATIC_ASSERT(LONGEST_NAME == 119); /* as the message says */

guint32 lift_casting_read_names(const LiftActorList *actors, const char *names, const char *path,
                                LiftProblems *problems) {
  const char *known[LIFT_MAX_ACTORS + 1] = {0};
  for (int i = 0; i < actors->count; i++)
    known[i] = actors->items[i].name.text;
  guint32 found = 0;
  g_auto(GStrv) list = g_strsplit(names, ",", -1);
  for (char **name = list; *name; name++) {
    int index = lift_actor_list_find(actors, g_strstrip(*name));
    if (index >= 0) {
      found |= 1U << index;
      continue;
    }
    g_autofree char *remedy =
        actors->count > 0 ? lift_words_suggest(*name, known) : g_strdup(_("Add it to “actors”."));
    lift_problems_error(problems, NULL, path, _("there is no actor “%s”. %s"),
                        lift_words_excerpt(*name).text, remedy);
  }
  return found;
}

static void refuse(LiftProblems *problems, int index, const char *key, const char *message) {
  g_autofree char *path = g_strdup_printf("actors.%d.%s", index + 1, key);
  lift_problems_error(problems, NULL, path, "%s", message);
}

/* It becomes part of signals' names, which stand in CSV headers, patterns and conditions. */
static void check_name(const LiftActorList *actors, int index, LiftProblems *problems) {
  const char *name = actors->items[index].name.text;
  if (!g_regex_match_simple("^[\\p{L}\\p{M}\\p{N}_-]+$", name, 0, 0))
    refuse(problems, index, "name",
           _("it becomes part of a signal's name. Use only letters, digits, “-” and “_”."));
  else if (strlen(name) > LONGEST_NAME)
    refuse(problems, index, "name", _("it is longer than the limit of 119 bytes. Shorten it."));
  else if (lift_words_equal(name, LIFT_FOCUS_AHEAD))
    refuse(problems, index, "name", _("as a focus, this word means no actor. Choose another."));
  else if (lift_actor_list_find(actors, name) < index)
    refuse(problems, index, "name", _("an earlier actor has this name. Choose another."));
}

static void check_path(const LiftActorParams *actor, int index, LiftProblems *problems) {
  const LiftWaypoints *path = &actor->path;
  for (int i = 1; i < path->count; i++) {
    g_autofree char *key = g_strdup_printf("path.%d.at", i + 1);
    if (!(path->items[i].at >= path->items[i - 1].at + 0.001))
      refuse(problems, index, key,
             _("this time is not after that of the place before. List the places in the order of "
               "time."));
  }
  if (actor->loop && path->count > 1 &&
      lift_vec3_distance(path->items[0].position, path->items[path->count - 1].position) > 0)
    refuse(problems, index, "loop",
           _("the path does not end where it starts. Repeat its first place at the end, with the "
             "time of a lap."));
}

void lift_casting_check(const LiftActorList *actors, LiftProblems *problems) {
  for (int i = 0; i < actors->count; i++) {
    const LiftActorParams *actor = &actors->items[i];
    g_autofree char *path = g_strdup_printf("actors.%d.towed_by", i + 1);
    guint32 tugs = lift_casting_read_names(actors, actor->towed_by.text, path, problems);
    if (tugs & (tugs - 1) || tugs & 1U << i)
      refuse(problems, i, "towed_by", _("it takes one other actor. Name just that."));
    check_name(actors, i, problems);
    check_path(actor, i, problems);
  }
}
