liftscope: 1
vehicle: lecture-quad
charts:
  - {signals: "position.z, setpoint.z", range: [0, 10], large: on}
  - {signals: attitude, unwrap: on}
  - {signals: "hypot(velocity.x, velocity.y), -2 * sin(attitude.roll)^2", title: "#1 <b>50% & µ"}
  - {signals: "position.x, position.y", kind: xy}
  - {signals: "rotor.*.speed", kind: spectrum}
