// Sand, plants, rock and snow by height and slope, with borders frayed by noise of three sizes.
uniform sampler2D noise;
uniform mat3 to_detail, to_mottle, to_region;
uniform float eye_height; // above the sea, or inland above the lowest valley
uniform float coast;      // 1 if there is a sea
uniform vec3 lush, dry;

in vec3 place;
centroid in vec4 inner_lit, inner_air;
centroid in float inner_opacity, unity;

out vec4 pixel;

const vec3 SAND = vec3(0.93, 0.84, 0.65);
const vec3 WET_SAND = vec3(0.7, 0.6, 0.44);
const vec3 DUNE_GRASS = vec3(0.6, 0.63, 0.37);
const vec3 SCRUB = vec3(0.24, 0.39, 0.21);
const vec3 ROCK = vec3(0.52, 0.5, 0.47);
const vec3 SNOW = vec3(0.95, 0.96, 0.98);

void main() {
  vec4 lit = inner_lit / unity;
  vec4 air = inner_air / unity;
  vec3 around = vec3(place.xy, 1.0);
  vec2 detail = texture(noise, (to_detail * around).xy, SHARPER).rg - 0.5;
  vec2 region = texture(noise, (to_region * around).xy, SHARPER).ga - 0.5;
  // Bent, or its repeats would show from a height.
  vec2 mottle = texture(noise, (to_mottle * around).xy + 0.5 * region.y, SHARPER).gb - 0.5;
  float height = place.z + eye_height;
  float fray = mottle.x + 0.45 * detail.y;

  vec3 plants = mix(lush, mix(dry, DUNE_GRASS, coast),
                    ramp(0.2 + 0.45 * coast + 1.2 * region.y + 0.9 * mottle.x + 0.0003 * height));
  float bushes = 0.7 * region.x + 0.55 * fray + 0.7 * mottle.y - 0.3 * region.y;
  plants = mix(plants, SCRUB, 0.75 * ramp(8.0 * bushes - 1.1));
  plants *= 1.0 + 0.45 * detail.x + 0.25 * fray;

  vec3 sand = mix(WET_SAND, SAND, ramp(2.2 * height - 0.35 + mottle.y));
  sand *= 1.0 + 0.14 * detail.y + 0.07 * detail.x + 0.1 * mottle.x;
  // Plants start behind the beach, and leave the steep sides of dunes bare.
  float growth = min(0.3 * height - 1.1, 0.62 - 1.3 * lit.a) + 1.3 * region.x + 0.8 * fray;
  vec3 color = mix(plants, sand, coast * ramp(0.5 - 4.0 * growth - 1.6 * detail.x));

  float rugged = lit.a + 0.3 * region.x + 0.2 * fray + 0.00012 * height;
  color = mix(color, ROCK * (1.0 + 0.6 * fray + 0.4 * region.x), ramp(8.0 * rugged - 5.0));
  color = mix(color, SNOW, ramp(0.008 * (height - 1500.0) + 5.0 * region.x - 3.0 * lit.a));

  color *= lit.rgb + flash_on(place);
  pixel = vec4(mix(color, air.rgb, air.a), 1.0) * (inner_opacity / unity);
}
