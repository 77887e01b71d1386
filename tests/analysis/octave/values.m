% Poles, margins and the LQR gain of quad.lift.yaml, from a model derived by hand and Octave's
% control package. To write the file that the tests read:  octave -q values.m > values.json
pkg load control

g = 9.81; lag = 0.05; period = 0.01;

% States: position, velocity, Euler angles, rates, and what the rotors deliver. That and the
% inputs are thrust per unit mass and the moments per unit inertia.
A = zeros(16); B = [zeros(12, 4); eye(4) / lag];
A(1:3, 4:6) = eye(3); A(4, 8) = g; A(5, 7) = -g; A(6, 13) = 1;
A(7:9, 10:12) = eye(3); A(10:12, 14:16) = eye(3); A(13:16, 13:16) = -eye(4) / lag;

% The geometric law near the hover, as u = -K x.
kp = 1; kv = 2; kh = 2; kc = 6; kR = 50; kW = 12; kY = 14; kYW = 7;
geometric = zeros(4, 16);
geometric(1, [3 6]) = [kh * kc, kc];
geometric(2, [2 5 7 10]) = [-kR * kp * kv / g, -kR * kv / g, kR, kW];
geometric(3, [1 4 8 11]) = [kR * kp * kv / g, kR * kv / g, kR, kW];
geometric(4, [9 12]) = [kY, kYW];

regulator = lqr(A, B, diag([4 4 10 1 1 1 20 20 4 0.3 0.3 0.3 0 0 0 0]), diag([0.05 0.005 0.005 0.02]));

% The factor between 1 and `far` at which a loop stops being stable, in dB.
function decibels = find_edge(loop, far)
  radius = @(d) max(abs(pole(feedback(10 ^ (d / 20) * loop)))) - 1;
  decibels = NaN;
  if radius(far) > 1e-6
    decibels = fzero(radius, sort([0 far]));
  end
end

% The package's margin() misses the crossover of most of these sampled loops.
function result = measure(loop)
  crossover = fzero(@(w) abs(freqresp(loop, w)) - 1, [0.5 60]);
  phase = rad2deg(angle(-freqresp(loop, crossover)));
  result = struct('phase_deg', phase, 'crossover_hz', crossover / (2 * pi), ...
                  'delay_s', deg2rad(phase) / crossover, ...
                  'gain_up_db', find_edge(loop, 60), 'gain_down_db', find_edge(loop, -30));
end

% From what the gains on the body ask for, through the controller's own copy of the lag, which it
% cannot measure, and through so many periods of delay, to the body's states.
function plant = sample(A, B, on_lag, period, periods)
  count = rows(A);
  plant = c2d(ss(A, B, eye(count - 1, count), 0), period);
  if on_lag ~= 0
    copy = c2d(ss(A(end, end), B(end), on_lag, 0), period);
    plant = plant * feedback(ss([], [], [], 1, period), copy);
  end
  for i = 1:periods
    plant = plant * ss(0, 1, 1, 0, period);
  end
end

function result = analyse(A, B, K, period, periods)
  channels = struct('height', [3 6 13], 'roll', [2 5 7 10 14], 'pitch', [1 4 8 11 15], 'yaw', [9 12 16]);
  names = fieldnames(channels);
  poles = [];
  for input = 1:4
    own = channels.(names{input});
    plant.(names{input}) = sample(A(own, own), B(own, input), K(input, own(end)), period, periods);
    loop = K(input, own(1:end - 1)) * plant.(names{input});
    result.margins.(names{input}) = measure(loop);
    poles = [poles; log(pole(feedback(loop))) / period];
  end
  gains = K(3, channels.pitch(1:end - 1));
  outer = gains .* [1 1 0 0];
  inner = feedback(plant.pitch, gains - outer);
  result.margins.position = measure(outer * inner);
  poles = poles(abs(poles) < 60);  % the rest is over within a period or two
  result.closed_loop_poles = [real(poles), imag(poles)];
end

values.geometric = analyse(A, B, geometric, period, 0);
values.delayed = analyse(A, B, geometric, period, 2);
values.lqr = analyse(A, B, regulator, period, 0);
values.lqr.lqr_gain = regulator .* (abs(regulator) > 1e-9);
disp(strrep(jsonencode(values), '},', "},\n"));
