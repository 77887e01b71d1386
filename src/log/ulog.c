/* PX4's ULog: a header, and then messages that each start with their size and a letter. */
#include "base/error.h"
#include "base/words.h"
#include "log/readers.h"
#include "log/saved.h"
#include "log/ulog-formats.h"

#include <glib/gi18n-lib.h>

enum {
  FILE_HEADER = 16,
  HEADER = 3,
  KNOWN_VERSION = 1,
  MOST_APPENDED = 3,
  SURE_SIZE = 256, /* a damaged size up to this swallows too little to matter */
};

typedef struct {
  const char *name; /* NULL if there is no such subscription */
  int instance;
  LiftUlogSize size;    /* zeros if its format is unusable */
  LiftRecords *records; /* NULL until its first */
  LiftField stamp;      /* within a message */
  guint64 time;         /* µs, of the last record */
} Subscription;

typedef struct {
  LiftIntake *intake;
  LiftLog *log;
  LiftUlogFormats *formats;
  GArray *subscriptions; /* by id */
  GHashTable *infos;     /* GString, by key */
  guint64 appended[MOST_APPENDED];
  guint64 time; /* µs, of the last record of any */
  LiftDamage damage;
  bool is_cut;
} Reader;

static guint get_u16(const guint8 *bytes) {
  return bytes[0] | bytes[1] << 8;
}

static guint64 get_u64(const guint8 *bytes) {
  guint64 value = 0;
  memcpy(&value, bytes, sizeof value);
  return value;
}

static Subscription *find_subscription(const Reader *reader, const guint8 *body) {
  guint id = get_u16(body);
  Subscription *found = id < reader->subscriptions->len
                            ? &g_array_index(reader->subscriptions, Subscription, id)
                            : NULL;
  return found && found->name ? found : NULL;
}

/* Data. */

/* A time stamp that is narrower than 64 bits wraps, so its record gets a wide one at the end. */
static gboolean start_stream(Reader *reader, Subscription *topic, GError **error) {
  LiftStream *stream = lift_log_add_stream(reader->log, topic->name, topic->instance);
  topic->records = lift_stream_add_block(stream, (LiftRecords){.stride = topic->size.least + 8});
  /* One without fields counts towards the limit too. */
  if (!lift_ulog_formats_add_fields(reader->formats, reader->log, stream, error) ||
      (stream->fields->len == 0 &&
       !lift_log_add_field(reader->log, stream, (LiftField){"", .is_hidden = true}, error)))
    return FALSE;
  topic->stamp = lift_stream_find_field(stream, "timestamp");
  stream->time = (LiftField){"timestamp", LIFT_FIELD_UINT64, .scale = 1e-6};
  stream->time.offset = topic->size.least;
  if (topic->stamp.type == LIFT_FIELD_UINT64) {
    stream->time.offset = topic->stamp.offset;
    topic->records->stride = topic->size.least;
  }
  return TRUE;
}

static guint64 unwrap_time(const Reader *reader, const Subscription *topic, const guint8 *record) {
  LiftFieldType type = topic->stamp.type;
  if (type != LIFT_FIELD_UINT8 && type != LIFT_FIELD_UINT16 && type != LIFT_FIELD_UINT32)
    return reader->time;
  guint64 unit = type == LIFT_FIELD_UINT8 ? 1000 : 1;
  guint64 turn = unit << 8 * lift_field_type_get_size(type);
  guint64 stamp = unit * (guint64)lift_field_type_decode(type, record + topic->stamp.offset);
  guint64 about = MAX(topic->time, reader->time > turn / 2 ? reader->time - turn / 2 : 0);
  return about + (stamp + turn - about % turn) % turn;
}

static gboolean take_data(Reader *reader, Subscription *topic, const guint8 *record,
                          GError **error) {
  if (!topic->records && !start_stream(reader, topic, error))
    return FALSE;
  guint8 *kept = lift_records_add(topic->records);
  memcpy(kept, record, topic->size.least);
  if (topic->stamp.type == LIFT_FIELD_UINT64) {
    topic->time = get_u64(record + topic->stamp.offset);
  } else {
    topic->time = unwrap_time(reader, topic, record);
    memcpy(kept + topic->size.least, &topic->time, sizeof topic->time);
  }
  reader->time = topic->time;
  return TRUE;
}

/* The other messages. */

static void subscribe(Reader *reader, const guint8 *body, size_t size) {
  g_autofree char *name = lift_field_dup_line((const char *)body + 3, size - 3);
  guint id = get_u16(body + 1);
  Subscription topic = {lift_log_keep(reader->log, name), body[0],
                        .size = lift_ulog_formats_measure(reader->formats, name)};
  if (topic.size.least == 0)
    lift_log_warn(reader->log, _("The format of “%s” is missing or unsound, so it is left out."),
                  lift_words_excerpt(name).text);
  g_array_set_size(reader->subscriptions, MAX(reader->subscriptions->len, id + 1));
  g_array_index(reader->subscriptions, Subscription, id) = topic;
}

static void free_string(void *string) {
  g_string_free(string, TRUE);
}

/* A key, such as "float MPC_XY_P", and its value. */
static void take_keyed(Reader *reader, char kind, const guint8 *body, size_t size, bool continues) {
  g_autofree char *type = lift_field_dup_line((const char *)body + 1, body[0]);
  char *name = strchr(type, ' ');
  const guint8 *value = body + 1 + body[0];
  size -= 1 + body[0];
  if (!name)
    return;
  *name++ = '\0';
  LiftFieldType number = lift_ulog_find_type(type);
  if (number && number != LIFT_FIELD_TEXT && size == lift_field_type_get_size(number))
    lift_log_set_parameter(reader->log, name, lift_field_type_decode(number, value));
  if (kind == 'P' || !(g_str_has_prefix(name, "liftscope_") || g_str_equal(name, "sys_name")))
    return;
  GString *text = continues ? g_hash_table_lookup(reader->infos, name) : NULL;
  if (!text)
    g_hash_table_insert(reader->infos, g_strdup(name), text = g_string_new(NULL));
  g_string_append_len(text, (const char *)value, (gssize)size);
  if (g_str_equal(name, LIFT_SAVED_SCENARIO))
    lift_saved_take_scenario(reader->log, text);
}

/* Its level is a digit, as in the Linux kernel, where 4 is a warning. */
static void take_text(Reader *reader, const guint8 *body, size_t size, size_t time_offset) {
  g_autofree char *text =
      lift_field_dup_line((const char *)body + time_offset + 8, size - time_offset - 8);
  lift_log_add_event(reader->log, (LiftLogEvent){(double)get_u64(body + time_offset) * 1e-6, text,
                                                 body[0] % '0' <= 4 ? "alarm" : "message", NULL});
}

static void take_dropout(Reader *reader, const guint8 *body) {
  double from = (double)reader->time * 1e-6;
  g_array_append_vals(reader->log->dropouts, &(LiftDropout){from, from + get_u16(body) * 1e-3}, 1);
}

/* Of the incompatible flags, only the first is known: that data is appended. */
static gboolean take_flags(Reader *reader, const guint8 *body, GError **error) {
  if (get_u64(body + 8) > 1)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("it uses a feature of ULog that is newer than this Liftscope. Install a "
                       "newer one."));
  for (size_t i = 0; i < MOST_APPENDED && body[8]; i++)
    reader->appended[i] = get_u64(body + 16 + 8 * i);
  return TRUE;
}

static gboolean take(Reader *reader, char kind, const guint8 *body, size_t size, GError **error) {
  if (kind == 'B' && lift_intake_tell(reader->intake) == FILE_HEADER)
    return take_flags(reader, body, error);
  if (kind == 'F')
    lift_ulog_formats_add(reader->formats, (const char *)body, size);
  else if (kind == 'A')
    subscribe(reader, body, size);
  else if (kind == 'I' || kind == 'P')
    take_keyed(reader, kind, body, size, false);
  else if (kind == 'M')
    take_keyed(reader, kind, body + 1, size - 1, body[0]);
  else if (kind == 'L' || kind == 'C')
    take_text(reader, body, size, kind == 'L' ? 1 : 3);
  else if (kind == 'O')
    take_dropout(reader, body);
  return TRUE;
}

/* Telling messages from damage. */

static bool is_printable(const guint8 *bytes, size_t size) {
  for (size_t i = 0; i < size; i++)
    if (!g_ascii_isprint(bytes[i]))
      return false;
  return size > 0;
}

static bool is_keyed(const guint8 *body, size_t size) {
  return size > 0 && body[0] < size && is_printable(body + 1, body[0]) &&
         memchr(body + 1, ' ', body[0]);
}

static bool fits(const Subscription *topic, size_t size) {
  return topic && topic->size.least > 0 && size >= topic->size.least + 2 &&
         size <= topic->size.whole + 2;
}

/* Whether one that is no data is as its kind should be. Of an unknown kind, that cannot be told. */
static bool is_well_formed(char kind, const guint8 *body, size_t size) {
  switch (kind) {
  case 'B':
    return size >= 40;
  case 'F':
    return is_printable(body, MIN(size, SURE_SIZE)) && memchr(body, ':', MIN(size, SURE_SIZE));
  case 'A':
    return size > 3 && size <= SURE_SIZE && is_printable(body + 3, size - 3);
  case 'I':
  case 'P':
    return is_keyed(body, size);
  case 'M':
  case 'Q':
    return size > 1 && is_keyed(body + 1, size - 1);
  case 'L':
  case 'C':
    return size >= (kind == 'L' ? 9U : 11U) && body[0] % '0' <= 7;
  case 'O':
  case 'R':
    return size == 2;
  default:
    return kind == 'S' && size == 8 && memcmp(body, LIFT_ULOG_SYNC, 8) == 0;
  }
}

/* Whether the file ends, or another message seems to start, so many bytes on. */
static bool is_followed(const Reader *reader, size_t length) {
  const guint8 *next = lift_intake_peek(reader->intake, length + HEADER + 2);
  if (!next)
    return true;
  next += length;
  return next[2] == 'D' ? find_subscription(reader, next + HEADER) != NULL
                        : g_ascii_isupper(next[2]) && get_u16(next) > 0;
}

/* After damage, only data that fits and is followed by more, or a sync message, is trusted. */
static bool is_message(const Reader *reader, size_t size) {
  const guint8 *bytes = lift_intake_peek(reader->intake, HEADER + size);
  char kind = (char)bytes[2];
  bool is_lost =
      reader->damage.count > 0 && reader->damage.next == lift_intake_tell(reader->intake);
  if (kind == 'D') {
    const Subscription *topic = size >= 2 ? find_subscription(reader, bytes + HEADER) : NULL;
    if (fits(topic, size))
      return !is_lost || is_followed(reader, HEADER + size);
    return topic && topic->size.least == 0 && is_followed(reader, HEADER + size);
  }
  if (strchr("BFAIPMQLCORS", kind))
    return is_well_formed(kind, bytes + HEADER, size) &&
           ((size <= SURE_SIZE && (!is_lost || kind == 'S')) || is_followed(reader, HEADER + size));
  return !is_lost && g_ascii_isalpha(kind) && is_followed(reader, HEADER + size);
}

/* Data that was appended after a crash starts wherever the file then ended. Returns how far that is
 * if it cuts the next message, and else 0. */
static size_t find_seam(const Reader *reader, size_t length) {
  guint64 offset = lift_intake_tell(reader->intake);
  for (int i = 0; i < MOST_APPENDED; i++)
    if (reader->appended[i] > offset && reader->appended[i] < offset + length &&
        reader->appended[i] <= reader->intake->size)
      return reader->appended[i] - offset;
  return 0;
}

/* Whether what is left of the file is the start of a message, rather than damage. */
static bool is_cut_short(const Reader *reader, size_t size) {
  const guint8 *bytes = lift_intake_peek(reader->intake, HEADER + 2);
  if (reader->damage.count > 0 && reader->damage.next == lift_intake_tell(reader->intake))
    return false;
  return !bytes || (bytes[2] == 'D' ? fits(find_subscription(reader, bytes + HEADER), size)
                                    : g_ascii_isupper(bytes[2]) && size <= (size_t)16 * SURE_SIZE);
}

static gboolean read_messages(Reader *reader, GError **error) {
  LiftIntake *intake = reader->intake;
  for (const guint8 *bytes; (bytes = lift_intake_peek(intake, HEADER));) {
    size_t size = get_u16(bytes);
    size_t seam = find_seam(reader, HEADER + size);
    bool is_whole = lift_intake_peek(intake, seam ? seam : HEADER + size);
    if (!is_whole && is_cut_short(reader, size))
      break;
    if (!is_whole || (!seam && !is_message(reader, size))) {
      lift_intake_reject(intake, &reader->damage);
      continue;
    }
    bytes = lift_intake_peek(intake, 1);
    Subscription *topic =
        !seam && bytes[2] == 'D' ? find_subscription(reader, bytes + HEADER) : NULL;
    if (!seam && !(fits(topic, size) ? take_data(reader, topic, bytes + HEADER + 2, error)
                                     : take(reader, (char)bytes[2], bytes + HEADER, size, error)))
      return FALSE;
    lift_intake_skip(intake, seam ? seam : HEADER + size);
  }
  reader->is_cut = lift_intake_peek(intake, 1);
  return lift_intake_check(intake, error);
}

static void name_writer(const Reader *reader) {
  const GString *system = g_hash_table_lookup(reader->infos, "sys_name");
  double release = lift_log_get_parameter(reader->log, "ver_sw_release");
  guint32 version = release > 0 && release <= G_MAXUINT32 ? (guint32)release : 0;
  g_autofree char *name = lift_field_dup_line(system ? system->str : "PX4", LIFT_MAX_SIGNAL_NAME);
  g_autofree char *whole =
      g_strdup_printf("%s %u.%u.%u", name, version >> 24, version >> 16 & 255, version >> 8 & 255);
  reader->log->writer = lift_log_keep(reader->log, version >> 8 ? whole : name);
}

static gboolean read_all(Reader *reader, GError **error) {
  LiftLog *log = reader->log;
  const guint8 *header = lift_intake_peek(reader->intake, FILE_HEADER);
  if (!header)
    return lift_intake_check(reader->intake, error) && lift_log_seal(log, NAN, error);
  if (header[7] > KNOWN_VERSION)
    lift_log_warn(log, _("It is of ULog version %d, which is read as version 1."), header[7]);
  reader->time = get_u64(header + 8);
  double start = (double)reader->time * 1e-6;
  lift_intake_skip(reader->intake, FILE_HEADER);
  if (!read_messages(reader, error))
    return FALSE;
  lift_log_warn_of_damage(log, &reader->damage, reader->is_cut);
  name_writer(reader);
  const GString *signals = g_hash_table_lookup(reader->infos, LIFT_SAVED_SIGNALS);
  if (!lift_log_seal(log, start, error))
    return FALSE;
  if (!signals || !lift_saved_interpret(log, signals->str))
    lift_px4_interpret(log);
  lift_log_finish(log);
  return TRUE;
}

LiftLog *lift_ulog_read(LiftIntake *intake, GError **error) {
  g_autoptr(LiftLog) log = lift_log_new(LIFT_LOG_ULOG);
  g_autoptr(LiftUlogFormats) formats = lift_ulog_formats_new();
  g_autoptr(GArray) subscriptions = g_array_new(FALSE, TRUE, sizeof(Subscription));
  g_autoptr(GHashTable) infos = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_string);
  Reader reader = {intake, log, formats, subscriptions, .infos = infos};
  return read_all(&reader, error) ? g_steal_pointer(&log) : NULL;
}
