#include "base/pages.h"

#include <glib.h>
#include <sys/mman.h>

void *lift_pages_new(size_t size) {
  void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED)
    g_error("failed to allocate %zu bytes", size);
  madvise(pages, size, MADV_NOHUGEPAGE);
  return pages;
}

void lift_pages_free(void *pages, size_t size) {
  munmap(pages, size);
}
