#include "base/pages.h"

#include <glib.h>
#include <string.h>
#include <unistd.h>

static void test_a_part_is_cleared_and_nothing_else(void) {
  int page = (int)sysconf(_SC_PAGESIZE);
  int size = 5 * page;
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autofree char *expected = g_malloc(size);
  char *pages = lift_pages_new(size);
  for (int i = 0; i < 300; i++) {
    int grain = i % 2 ? 1 : page / 2;
    int start = grain * g_rand_int_range(random, 0, size / grain + 1);
    int length = grain * g_rand_int_range(random, 0, (size - start) / grain + 1);
    memset(pages, 1, size);
    memset(expected, 1, size);
    lift_pages_clear(pages + start, length);
    memset(expected + start, 0, length);
    g_assert_cmpmem(pages, size, expected, size);
  }
  lift_pages_free(pages, size);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/pages/a-part-is-cleared-and-nothing-else",
                  test_a_part_is_cleared_and_nothing_else);
  return g_test_run();
}
