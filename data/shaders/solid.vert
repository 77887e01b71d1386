in vec3 finish; // gloss, accent and glow

out vec4 shade;

void main() {
  put_vertex();
  vec3 facing = normalize(normal_to_world * normal);
  vec3 lit = mix(color.rgb, accent, finish.y) * mix(light_on(facing), vec3(1.0), finish.z) +
             finish.x * shine_on(facing, -normalize(origin + vec3(0.0, 0.0, 1e-6)));
  vec4 air = air_before(place);
  shade = vec4(mix(min(lit, 1.0), air.rgb, air.a), 1.0) * color.a * opacity;
}
