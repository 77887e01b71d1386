/* liftscope-import, which the other programs start for each model; see mesh/import.h. */
#include "cli/program.h"
#include "importer/levels.h"
#include "importer/materials.h"
#include "importer/nodes.h"
#include "mesh/import.h"

#include <assimp/cimport.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

/* Several times what a model at the limits takes. */
static const rlim_t most_seconds = 120;
static const rlim_t most_bytes = (rlim_t)8 << 30;

static void lower_limit(int resource, rlim_t most) {
  struct rlimit limit;
  if (getrlimit(resource, &limit) == 0)
    setrlimit(resource, &(struct rlimit){MIN(limit.rlim_cur, most), limit.rlim_max});
}

/* It ends with whoever asked, yields the processor to a window, and is the first to go when memory
 * runs out. */
static void take_second_place(void) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 2);
  lower_limit(RLIMIT_CORE, 0);
  lower_limit(RLIMIT_CPU, most_seconds);
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) /* they map terabytes */
  lower_limit(RLIMIT_DATA, most_bytes);
#else
  (void)most_bytes;
#endif
  FILE *score = fopen("/proc/self/oom_score_adj", "we");
  if (score) {
    fputs("1000", score);
    fclose(score);
  }
}

static void tell_progress(double share) {
  static int told;
  if ((int)(100 * share) > told) {
    told = (int)(100 * share);
    printf("%d\n", told);
    fflush(stdout);
  }
}

static void tell_reading(double share) {
  tell_progress(0.15 + 0.45 * share);
}

static void tell_packing(double share) {
  tell_progress(0.7 + 0.25 * share);
}

static gboolean gather(const char *path, const char *materials, LiftHarvest *harvest,
                       GError **error) {
  const struct aiScene *scene = lift_sources_read(path, materials, harvest, tell_reading, error);
  if (!scene)
    return FALSE;
  tell_reading(1);
  g_autofree char *title = lift_model_file_dup_stem(path);
  gboolean done = lift_materials_gather(scene, harvest, error) &&
                  lift_nodes_gather(scene, title, harvest, error);
  aiReleaseImport(scene);
  return done;
}

static int hand_over(GVariant *parcel) {
  size_t size = g_variant_get_size(parcel);
  void *memory = posix_fallocate(LIFT_IMPORT_RESULT_FD, 0, (off_t)size) == 0
                     ? mmap(NULL, size, PROT_WRITE, MAP_SHARED, LIFT_IMPORT_RESULT_FD, 0)
                     : MAP_FAILED;
  if (memory == MAP_FAILED)
    return 1;
  g_variant_store(parcel, memory);
  return 0;
}

static int import(const char *path, const char *materials) {
  g_autoptr(LiftHarvest) harvest = lift_harvest_new(path);
  g_autoptr(GError) error = NULL;
  if (!gather(path, materials, harvest, &error))
    return dprintf(LIFT_IMPORT_RESULT_FD, "%s", error->message) > 0 ? LIFT_IMPORT_REFUSED : 1;
  tell_packing(0);
  g_autoptr(GVariant) parcel = g_variant_ref_sink(lift_levels_pack(harvest, tell_packing));
  return hand_over(parcel);
}

int main(int count, char **arguments) {
  lift_program_start();
  if (count < 2 || count > 3 || fcntl(LIFT_IMPORT_RESULT_FD, F_GET_SEALS) < 0) {
    lift_program_say(NULL, _("this program reads models for the others. Use “liftscope info”."));
    return 2;
  }
  take_second_place();
  /* Assimp leaks on its ways out of a damaged file, which a leak checker would make a failure. */
  _exit(import(arguments[1], arguments[2]));
}
