/* Accessible names for controls that show what they are in their content, tooltip or placeholder.
 * GTK takes those by itself only from 4.12 on; before, it calls an icon button “GtkImage”. */
#pragma once

/* For all widgets from now on. */
void lift_names_provide(void);
