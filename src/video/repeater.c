#include "video/repeater.h"

#include "video/ffmpeg.h"

enum {
  MACROBLOCK_SIDE = 16,
  FRAME_NUMBER_BITS = 4,
  PROFILE_BASELINE = 66,
  SLICE_TYPE_P = 5,
  DEBLOCKING_OFF = 1,

  /* Table 7-1. */
  UNIT_SLICE = 1,
  UNIT_SEQUENCE_PARAMETERS = 7,
  UNIT_PICTURE_PARAMETERS = 8,
  UNIT_TYPE_MASK = 0x1f,

  /* 7.3.2.1.1, after the level: set 0, four-bit frame numbers, order type 2, one reference. */
  SEQUENCE_FIELDS = 0xda,
  /* 7.3.2.2: sets 0 and 0, CAVLC, no field order, one slice group, one reference, no weights. */
  PICTURE_FIELDS = 0xce,
};

/* A place in a string of bits, which fill each byte from the top. */
typedef struct {
  guint8 *bytes;
  guint position;
} Cursor;

static void put_bits(Cursor *cursor, guint count, guint value) {
  for (; count > 0; count--, cursor->position++) {
    guint8 *byte = &cursor->bytes[cursor->position / 8];
    guint mask = 0x80U >> cursor->position % 8;
    *byte = (guint8)(value >> (count - 1) & 1 ? *byte | mask : *byte & ~mask);
  }
}

/* The Exp-Golomb code of 9.1. */
static void put_number(Cursor *cursor, guint value) {
  guint count = g_bit_storage(value + 1);
  put_bits(cursor, count - 1, 0);
  put_bits(cursor, count, value + 1);
}

/* 7.3.3, as far as our slices and the encoder's agree. */
static void put_slice_start(Cursor *cursor, guint frame_number) {
  put_number(cursor, 0);            /* first_mb_in_slice */
  put_number(cursor, SLICE_TYPE_P); /* slice_type */
  put_number(cursor, 0);            /* pic_parameter_set_id */
  put_bits(cursor, FRAME_NUMBER_BITS, frame_number);
}

/* The content of the first unit of a type, which has at least `needed` bytes; or NULL. */
static guint8 *find_unit(guint8 *bytes, int size, int type, int needed) {
  static const guint8 start_code[] = {0, 0, 1};
  const int header_size = sizeof start_code + 1;
  for (int i = 0; i + header_size + needed <= size; i++)
    if (memcmp(&bytes[i], start_code, sizeof start_code) == 0 &&
        (bytes[i + sizeof start_code] & UNIT_TYPE_MASK) == type)
      return &bytes[i + header_size];
  return NULL;
}

static guint count_macroblocks(int pixels) {
  return (pixels + MACROBLOCK_SIDE - 1) / MACROBLOCK_SIDE;
}

gboolean lift_repeater_init(LiftRepeater *repeater, const AVCodecContext *codec) {
  *repeater = (LiftRepeater){
      .macroblock_count = count_macroblocks(codec->width) * count_macroblocks(codec->height),
  };
  const guint8 *sequence =
      find_unit(codec->extradata, codec->extradata_size, UNIT_SEQUENCE_PARAMETERS, 4);
  const guint8 *picture =
      find_unit(codec->extradata, codec->extradata_size, UNIT_PICTURE_PARAMETERS, 1);
  return sequence && sequence[0] == PROFILE_BASELINE && sequence[3] == SEQUENCE_FIELDS && picture &&
         picture[0] == PICTURE_FIELDS;
}

gboolean lift_repeater_renumber(LiftRepeater *repeater, AVPacket *packet, GError **error) {
  if (packet->flags & AV_PKT_FLAG_KEY) {
    repeater->frame_number = 0;
    return TRUE;
  }
  if (!lift_ffmpeg_check(av_packet_make_writable(packet), error))
    return FALSE;
  Cursor cursor = {.bytes = find_unit(packet->data, packet->size, UNIT_SLICE, 2)};
  if (!cursor.bytes)
    return lift_ffmpeg_check(AVERROR_INVALIDDATA, error);
  put_slice_start(&cursor, ++repeater->frame_number);
  return TRUE;
}

/* Only 22 zero bits in a row would have to be escaped (7.4.1). The longest run here is the 17 that
 * open the macroblock count of our largest video. */
gboolean lift_repeater_repeat(LiftRepeater *repeater, AVPacket *packet, GError **error) {
  guint8 bytes[16] = {0};
  Cursor cursor = {.bytes = bytes};
  put_bits(&cursor, 32, 1);         /* start code */
  put_bits(&cursor, 3, 2);          /* nal_ref_idc: the next frame refers to this one */
  put_bits(&cursor, 5, UNIT_SLICE); /* nal_unit_type */

  put_slice_start(&cursor, ++repeater->frame_number);
  put_bits(&cursor, 1, 0);             /* num_ref_idx_active_override_flag */
  put_bits(&cursor, 1, 0);             /* ref_pic_list_modification_flag_l0 */
  put_bits(&cursor, 1, 0);             /* adaptive_ref_pic_marking_mode_flag */
  put_number(&cursor, 0);              /* slice_qp_delta */
  put_number(&cursor, DEBLOCKING_OFF); /* disable_deblocking_filter_idc */

  put_number(&cursor, repeater->macroblock_count); /* mb_skip_run, 7.3.4 */
  put_bits(&cursor, 1, 1);                         /* rbsp_stop_one_bit */

  int size = (int)(cursor.position + 7) / 8;
  if (!lift_ffmpeg_check(av_new_packet(packet, size), error))
    return FALSE;
  memcpy(packet->data, bytes, size);
  return TRUE;
}
