#include "base/error.h"
#include "base/installation.h"
#include "cli/commands.h"
#include "cli/window-options.h"
#include "config.h"

#include <errno.h>
#include <unistd.h>

/* The window is an executable of its own because loading GTK and FFmpeg takes some 70 ms, which
 * the other commands should not pay. Its options are read here too, so that help needs neither. */
gboolean lift_cli_window(char **arguments, GError **error) {
  g_auto(LiftWindowOptions) options = {0};
  if (!lift_window_options_parse(&options, arguments, error))
    return FALSE;
  if (!LIFT_HAS_WINDOW)
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("this build has no window. Use “liftscope run”, or build with -Dgui=true."));

  g_autofree char *path = lift_installation_find("liftscope-window");
  execv(path, arguments);
  return lift_fail(error, LIFT_ERROR_FAILED, _("%s: cannot start: %s. Install Liftscope again."),
                   path, g_strerror(errno));
}
