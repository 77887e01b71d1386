/* Zeros that take neither time nor memory until they are touched. Once malloc() has had a large
 * block back, it clears the whole of the next. */
#pragma once

#include <stddef.h>

void *lift_pages_new(size_t size);
/* Any part of them goes back to that. */
void lift_pages_clear(void *part, size_t size);
void lift_pages_free(void *pages, size_t size);
