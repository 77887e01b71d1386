/* The commands of `liftscope`. Each takes its arguments, of which the first is its name. */
#pragma once

#include <glib.h>

gboolean lift_cli_list(char **arguments, GError **error);
gboolean lift_cli_sweep(char **arguments, GError **error);
gboolean lift_cli_run(char **arguments, GError **error);
gboolean lift_cli_info(char **arguments, GError **error);
gboolean lift_cli_convert(char **arguments, GError **error);
gboolean lift_cli_compare(char **arguments, GError **error);
gboolean lift_cli_fit(char **arguments, GError **error);
gboolean lift_cli_analyze(char **arguments, GError **error);

/* These become the window's executable, or fail. */
gboolean lift_cli_render(char **arguments, GError **error);
gboolean lift_cli_plot(char **arguments, GError **error);
gboolean lift_cli_window(char **arguments, GError **error);
gboolean lift_cli_hand_over(char **arguments, GError **error);
