// The edges of the triangles on dark faces, which hide the lines behind them.
uniform float lowness; // 1 when the eye is so low that a single triangle fills the view

centroid in vec4 inner_lit, inner_air;
centroid in float inner_opacity, unity;
in vec3 lattice;

out vec4 pixel;

const vec3 FACE = vec3(0.1, 0.15, 0.2);
const vec3 LINE = vec3(0.55, 0.95, 0.75);

// How much of a pixel lines at whole numbers cover. They fade where they crowd.
float lines(vec3 place, vec3 blur) {
  vec3 gap = abs(fract(place + 0.5) - 0.5);
  vec3 cover = clamp(0.95 - gap / blur, 0.0, 1.0);
  cover = mix(cover, vec3(0.22), clamp(4.0 * blur - 0.6, 0.0, 1.0));
  return max(cover.x, max(cover.y, cover.z));
}

void main() {
  vec4 lit = inner_lit / unity;
  vec4 air = inner_air / unity;
  vec3 place = vec3(lattice.xy, lattice.x + lattice.y);
  vec3 across = dFdx(place);
  vec3 up = dFdy(place);
  vec3 blur = sqrt(across * across + up * up) + 1e-7;
  float cover = mix(lines(place, blur), lines(0.5 * place, 0.5 * blur), clamp(lattice.z, 0.0, 1.0));
  // Then a faint, finer mesh shows speed and height.
  float fineness = ramp(1.0 - 45.0 * max(blur.x, max(blur.y, blur.z)));
  cover = max(cover, 0.3 * lowness * fineness * lines(16.0 * place, 16.0 * blur));
  vec3 color = mix(FACE * (0.3 + 1.4 * lit.rgb * lit.rgb), LINE, cover);
  pixel = vec4(mix(color, air.rgb, air.a), 1.0) * (inner_opacity / unity);
}
