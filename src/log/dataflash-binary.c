/* ArduPilot's .bin: each record starts with two magic bytes and its type. */
#include "log/dataflash.h"
#include "log/readers.h"

enum {
  HEADER = 3
};

static LiftFlashLayout *find_layout(LiftFlash *flash, const guint8 *header) {
  LiftFlashLayout *layout = &flash->layouts[header[2]];
  return memcmp(header, LIFT_DATAFLASH_MAGIC, 2) == 0 && layout->name ? layout : NULL;
}

/* Whether it has lost its end: none follows it, and another starts within it. */
static bool is_overwritten(LiftFlash *flash, LiftIntake *intake, size_t length) {
  const guint8 *bytes = lift_intake_peek(intake, length + HEADER);
  if (!bytes || memcmp(bytes + length, LIFT_DATAFLASH_MAGIC, 2) == 0)
    return false;
  for (size_t i = HEADER; i < length; i++)
    if (find_layout(flash, bytes + i))
      return true;
  return false;
}

static void take_format(LiftFlash *flash, const guint8 *record) {
  g_autofree char *name = lift_field_dup_line((const char *)record + 2, 4);
  g_autofree char *format = lift_field_dup_line((const char *)record + 6, 16);
  g_autofree char *columns = lift_field_dup_line((const char *)record + 22, 64);
  lift_flash_define(flash, record[0], record[1], name, format, columns);
}

LiftLog *lift_dataflash_read(LiftIntake *intake, GError **error) {
  g_autoptr(LiftFlash) flash = lift_flash_new(LIFT_LOG_DATAFLASH);
  LiftDamage damage = {0};
  for (const guint8 *bytes; (bytes = lift_intake_peek(intake, HEADER));) {
    LiftFlashLayout *layout = find_layout(flash, bytes);
    size_t length = layout ? HEADER + layout->size : 0;
    if (!layout || is_overwritten(flash, intake, length)) {
      lift_intake_reject(intake, &damage);
      continue;
    }
    if (!(bytes = lift_intake_peek(intake, length)))
      break;
    if (bytes[2] == LIFT_FLASH_FMT)
      take_format(flash, bytes + HEADER);
    else if (!lift_flash_take(flash, layout, bytes + HEADER, error))
      return NULL;
    lift_intake_skip(intake, length);
  }
  lift_log_warn_of_damage(flash->log, &damage, lift_intake_peek(intake, 1));
  return lift_intake_check(intake, error) ? lift_flash_finish(flash, error) : NULL;
}
