// The colour of a user's model, premultiplied.
uniform sampler2D skin;
uniform bool has_skin;

in vec3 front, back;
in vec4 added;
in vec2 in_texture;

vec4 get_shade() {
  vec3 lit = gl_FrontFacing ? front : back;
  if (has_skin) {
    vec4 texel = texture(skin, in_texture);
    if (texel.a < 0.5)
      discard;
    lit *= texel.rgb;
  }
  return vec4(min(lit + added.rgb, 1.0), 1.0) * added.a;
}
