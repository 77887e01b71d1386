canvas_dep = declare_dependency(sources: 'canvas.c', dependencies: render_dep)
