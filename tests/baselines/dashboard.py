"""What a frame costs with Tk and Matplotlib: a 3D view and four strip charts at 1280 x 720.

The charts have 11 traces of 10 s at 100 Hz, and all artists are updated in place. It prints the
processor time of a frame, in ms.
"""

import time
import tkinter

import numpy as np
from matplotlib.backends.backend_tkagg import FigureCanvasTkAgg
from matplotlib.figure import Figure

FRAMES = 60

figure = Figure(figsize=(12.8, 7.2), dpi=100)
cells = figure.add_gridspec(4, 2)
scene = figure.add_subplot(cells[:, 0], projection="3d")
arms = [scene.plot([0, 1], [0, 1], [0, 1])[0] for _ in range(3)]
charts, traces = [], []
for row, count in enumerate((3, 3, 4, 1)):
    charts.append(figure.add_subplot(cells[row, 1], ylim=(-1.2, 1.2)))
    charts[-1].grid()
    traces += charts[-1].plot(np.zeros((1, count)))

window = tkinter.Tk()
canvas = FigureCanvasTkAgg(figure, window)
canvas.get_tk_widget().pack()
window.update()

start = time.process_time()
for frame in range(FRAMES):
    times = frame / 30 + np.linspace(0, 10, 1000)
    for index, trace in enumerate(traces):
        trace.set_data(times, np.sin((1 + index / 4) * times))
    for chart in charts:
        chart.set_xlim(times[0], times[-1])
    for arm in arms:
        arm.set_data_3d([0, np.cos(frame)], [0, np.sin(frame)], [0, 1])
    canvas.draw()
    window.update()
print(1000 * (time.process_time() - start) / FRAMES)
