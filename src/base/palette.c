#include "base/palette.h"

#include <glib.h>

LiftColor lift_color_mix(LiftColor from, LiftColor to, double share) {
  share = CLAMP(share, 0, 1);
  return (LiftColor){from.red + share * (to.red - from.red),
                     from.green + share * (to.green - from.green),
                     from.blue + share * (to.blue - from.blue)};
}

static LiftColor from_hex(unsigned hex) {
  return (LiftColor){(hex >> 16) / 255.0, (hex >> 8 & 0xff) / 255.0, (hex & 0xff) / 255.0};
}

LiftColor lift_palette_axis(int axis) {
  static const unsigned colors[] = {0xe0601a, 0x009e73, 0x2b83d6};
  return from_hex(colors[axis % G_N_ELEMENTS(colors)]);
}

LiftColor lift_palette_rotor(int rotor) {
  static const unsigned colors[] = {0xe69f00, 0x45a9e2, 0xcc6fa5, 0x009e73,
                                    0xd55e00, 0x7a68d8, 0x8a8a8a, 0xa8a818};
  return from_hex(colors[rotor % G_N_ELEMENTS(colors)]);
}

LiftColor lift_palette_single(void) {
  return from_hex(0x9160d0);
}

LiftColor lift_palette_ink_on(LiftColor color) {
  /* Luma by ITU-R BT.709. */
  double luma = 0.2126 * color.red + 0.7152 * color.green + 0.0722 * color.blue;
  double shade = luma > 0.58 ? 0.08 : 1;
  return (LiftColor){shade, shade, shade};
}
