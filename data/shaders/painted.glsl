// The colour of one of our own solids, premultiplied.
in vec4 shade;

vec4 get_shade() {
  return shade;
}
