#include "base/pages.h"

#include <glib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* In place of what was at a place, or anywhere for NULL. */
static void *map_zeros(void *place, size_t size) {
  void *pages = mmap(place, size, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | (place ? MAP_FIXED : 0), -1, 0);
  if (pages == MAP_FAILED)
    g_error("failed to allocate %zu bytes", size);
  madvise(pages, size, MADV_NOHUGEPAGE);
  return pages;
}

void *lift_pages_new(size_t size) {
  return map_zeros(NULL, size);
}

void lift_pages_clear(void *part, size_t size) {
  size_t page = (size_t)sysconf(_SC_PAGESIZE);
  size_t head = MIN(-(guintptr)part % page, size);
  size_t whole = (size - head) / page * page;
  memset(part, 0, head);
  if (whole > 0)
    map_zeros((char *)part + head, whole);
  memset((char *)part + head + whole, 0, size - head - whole);
}

void lift_pages_free(void *pages, size_t size) {
  munmap(pages, size);
}
