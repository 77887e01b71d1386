// A user's model may be open or inside out, so both of its sides are lit.
uniform vec3 paint;
uniform float gloss, solidity;
uniform float highlight; // how far it takes the accent

in vec2 offset; // in its texture

out vec3 front, back; // multiply the texture
out vec4 added;       // and then this comes on top; its last is the opacity
out vec2 in_texture;

void main() {
  put_vertex();
  vec3 facing = normalize(normal_to_world * normal);
  vec3 to_eye = -normalize(place);
  vec3 seen_facing = dot(facing, to_eye) < 0.0 ? -facing : facing;
  vec3 outer = light_on(facing);
  vec3 inner = light_on(-facing);
  vec4 air = air_before(place);

  vec3 own = (1.0 - highlight) * (1.0 - air.a) * paint * color.rgb;
  front = own * outer;
  back = own * inner;
  vec3 extra = gloss * shine_on(seen_facing, to_eye) +
               highlight * accent * (dot(facing, to_eye) < 0.0 ? inner : outer);
  added = vec4(mix(extra, air.rgb, air.a), solidity * opacity);
  in_texture = offset;
}
