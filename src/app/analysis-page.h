/* The linear analysis of the vehicle that flies: a plot beside its figures, or the reason why there
 * is none. It costs nothing while it is hidden. */
#pragma once

#include "app/inquiry-bar.h"

#define LIFT_TYPE_ANALYSIS_PAGE (lift_analysis_page_get_type())
G_DECLARE_FINAL_TYPE(LiftAnalysisPage, lift_analysis_page, LIFT, ANALYSIS_PAGE, GtkBox)

LiftAnalysisPage *lift_analysis_page_new(LiftSession *session);

LiftInquiryBar *lift_analysis_page_get_bar(LiftAnalysisPage *self);
const LiftAnswer *lift_analysis_page_get_answer(LiftAnalysisPage *self);
