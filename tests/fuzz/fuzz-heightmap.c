/* For libFuzzer: any bytes as a file of heights. docs/development.md says how to run it. */
#include "terrain/heightmap.h"

#include <math.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  FILE *stream = fmemopen((void *)bytes, size, "rb");
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftHeightmap) map = lift_heightmap_read(stream, &error);
  fclose(stream);
  if (!map && !g_utf8_validate(error->message, -1, NULL))
    g_error("a message is not UTF-8");
  for (size_t i = 0; map && i < (size_t)map->columns * map->rows; i++)
    if (!isfinite(map->values[i]))
      g_error("a height is not finite");
  return 0;
}
