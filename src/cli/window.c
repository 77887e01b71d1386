/* The window is an executable of its own because loading GTK and FFmpeg takes some 70 ms, which the
 * other commands should not pay. Its options are read here too, so that help needs neither. */
#include "base/error.h"
#include "cli/commands.h"
#include "cli/plot-options.h"
#include "cli/program.h"
#include "cli/render-options.h"
#include "cli/window-options.h"
#include "config.h"

static gboolean become_window(char **arguments, GError **error) {
  if (!LIFT_HAS_WINDOW)
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("this build has no window. Use “liftscope run”, or build with -Dgui=true."));

  return lift_program_become("liftscope-window", arguments, error);
}

gboolean lift_cli_window(char **arguments, GError **error) {
  g_auto(LiftWindowOptions) options = {0};
  return lift_window_options_parse(&options, arguments, error) && become_window(arguments, error);
}

gboolean lift_cli_hand_over(char **arguments, GError **error) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add(builder, "liftscope");
  g_strv_builder_addv(builder, (const char **)arguments);
  g_auto(GStrv) whole = g_strv_builder_end(builder);
  return become_window(whole, error);
}

gboolean lift_cli_render(char **arguments, GError **error) {
  g_auto(LiftRenderOptions) options = {0};
  return lift_render_options_parse(&options, arguments, error) &&
         lift_cli_hand_over(arguments, error);
}

gboolean lift_cli_plot(char **arguments, GError **error) {
  g_auto(LiftPlotOptions) options = {0};
  return lift_plot_options_parse(&options, arguments, error) &&
         lift_cli_hand_over(arguments, error);
}
