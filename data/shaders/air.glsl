// The light and the air, which all shaders share. See LiftLook. Places are in metres from the eye.
uniform vec3 sun, light;
uniform vec3 sunlight, skylight, tint;
uniform vec3 zenith, haze, afterglow;
uniform float darkness, visibility;
uniform vec3 vehicle;
uniform float flash; // of its strobe

// A bias for textures, which would otherwise blur away at a grazing angle.
const float SHARPER = -0.9;

float ramp(float value) {
  return clamp(value, 0.0, 1.0);
}

// Along a unit vector that does not point down.
vec3 clear_sky(vec3 ray) {
  float sunward = 0.5 + 0.5 * dot(ray.xy, sun.xy);
  vec3 color = mix(haze, zenith, 1.25 * ray.z / (ray.z + 0.25));
  return color + (afterglow - haze) * (sunward * sunward * sunward / (1.0 + 28.0 * ray.z * ray.z));
}

// The colour of the air before a place, and how much of the place it hides.
vec4 air_before(vec3 place) {
  float range = length(place);
  return vec4(clear_sky(vec3(place.xy / range, 0.0)), range / (range + visibility));
}

float flash_on(vec3 place) {
  vec3 way = place - vehicle;
  return flash * 7.0 / (dot(way, way) + 18.0);
}
