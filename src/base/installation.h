/* Where Liftscope's other files are. */
#pragma once

/* The installed path of a folder or file, given its path from this executable's folder. */
char *lift_installation_find(const char *relative_path);
