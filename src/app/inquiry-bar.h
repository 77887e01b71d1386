/* The controls that say what is wanted of the analysis: the plot, and its loop or its parameter.
 *
 * Signal "changed": the inquiry is another. */
#pragma once

#include "app/analyst.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_INQUIRY_BAR (lift_inquiry_bar_get_type())
G_DECLARE_FINAL_TYPE(LiftInquiryBar, lift_inquiry_bar, LIFT, INQUIRY_BAR, GtkBox)

/* Its empty entries show what the analyst has chosen. */
void lift_inquiry_bar_follow(LiftInquiryBar *self, LiftSession *session, LiftAnalyst *analyst);

const LiftInquiry *lift_inquiry_bar_get_inquiry(LiftInquiryBar *self);
void lift_inquiry_bar_set_inquiry(LiftInquiryBar *self, const LiftInquiry *inquiry);
