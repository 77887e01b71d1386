#include "app/cockpit.h"

#include "app/pen.h"
#include "base/number.h"

enum {
  HALF_FIELD = 32, /* degrees of pitch from the centre to the rim */
  RUNG_STEP = 5,
};

static const LiftColor sky = {0.16, 0.5, 0.85};
static const LiftColor earth = {0.52, 0.33, 0.15};
static const LiftColor amber = {1, 0.8, 0.1};
static const LiftColor white = {1, 1, 1};
static const LiftColor glass = {0.06, 0.07, 0.09};

struct _LiftCockpit {
  GtkWidget parent_instance;
  LiftSession *session;
};

G_DEFINE_FINAL_TYPE(LiftCockpit, lift_cockpit, GTK_TYPE_WIDGET)

/* All below is drawn about the origin. The ladder runs on past ±90°, so that the half turn which
 * Euler angles make there leaves its rungs where they were. */
static void paint_ladder(const LiftPen *pen, double radius, double nose_up) {
  double scale = radius / HALF_FIELD;
  lift_pen_use_color(pen, white, 1);
  for (int rung = -90 - 6 * RUNG_STEP; rung <= 90 + 6 * RUNG_STEP; rung += RUNG_STEP) {
    double y = (nose_up - rung) * scale;
    bool is_main = rung % (2 * RUNG_STEP) == 0;
    double half = radius * (rung == 0 ? 1 : is_main ? 0.26 : 0.11);
    if (rung != 0 && fabs(y) > 0.68 * radius)
      continue;
    lift_pen_line(pen, (LiftPoint){-half, y}, (LiftPoint){half, y}, rung == 0 ? 2 : 1.25);
    LiftDigits digits = lift_number_text(90 - abs(90 - abs(rung)));
    for (int side = -1; is_main && rung != 0 && side <= 1; side += 2)
      lift_pen_label(pen, (LiftPoint){side * (half + 0.3 * pen->em), y}, side < 0, digits.text);
  }
}

static void paint_ball(const LiftPen *pen, double radius, double roll, double nose_up) {
  cairo_save(pen->cr);
  cairo_arc(pen->cr, 0, 0, radius, 0, 2 * G_PI);
  cairo_clip(pen->cr);
  cairo_rotate(pen->cr, -roll);
  lift_pen_use_color(pen, sky, 1);
  cairo_paint(pen->cr);
  lift_pen_use_color(pen, earth, 1);
  cairo_rectangle(pen->cr, -radius, nose_up * radius / HALF_FIELD, 2 * radius, 5 * radius);
  cairo_fill(pen->cr);
  paint_ladder(pen, radius, nose_up);
  lift_pen_use_color(pen, amber, 1);
  lift_pen_arrowhead(pen, (LiftPoint){0, 0.8 * pen->em - radius}, -G_PI_2, 0.8 * pen->em);
  cairo_restore(pen->cr);
}

/* What is fixed to the airplane: the bank marks and the wings. */
static void paint_case(const LiftPen *pen, double radius) {
  static const int banks[] = {0, 10, 20, 30, 45, 60, 90};
  const LiftPoint centre = {0, 0};
  for (int side = -1; side <= 1; side += 2) {
    lift_pen_use_color(pen, white, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(banks); i++) {
      double angle = side * banks[i] * LIFT_ONE_DEGREE - G_PI_2;
      bool is_main = banks[i] % 30 == 0;
      lift_pen_line(pen, lift_point_toward(centre, angle, radius + 1),
                    lift_point_toward(centre, angle, radius + (is_main ? 0.6 : 0.35) * pen->em),
                    is_main ? 2 : 1.25);
    }
    LiftPoint root = {side * 0.16 * radius, 0};
    lift_pen_use_color(pen, amber, 1);
    lift_pen_line(pen, root, (LiftPoint){side * 0.62 * radius, 0}, 3.5);
    lift_pen_line(pen, root, (LiftPoint){root.x, 0.1 * radius}, 3.5);
  }
  lift_pen_dot(pen, centre, 2.5);
}

static void paint_gauge(const LiftPen *pen, LiftPoint centre, const char *label,
                        const char *digits) {
  lift_pen_use_color(pen, glass, 0.75);
  lift_pen_line(pen, lift_point_toward(centre, G_PI, 1.7 * pen->em),
                lift_point_toward(centre, 0, 1.7 * pen->em), 3.2 * pen->em);
  lift_pen_use_color(pen, white, 0.8);
  lift_pen_label(pen, (LiftPoint){centre.x, centre.y - 0.8 * pen->em}, 0.5, label);
  LiftPen large = *pen;
  large.em *= 1.65;
  lift_pen_use_color(pen, white, 1);
  lift_pen_label(&large, (LiftPoint){centre.x, centre.y + 0.5 * pen->em}, 0.5, digits);
}

static void paint_gauges(const LiftPen *pen, double out, LiftSession *session, double yaw) {
  /* Translators: the points of the compass. */
  const char *points[] = {_("N"), _("NE"), _("E"), _("SE"), _("S"), _("SW"), _("W"), _("NW")};
  int bearing = (int)(lround(90 - yaw / LIFT_ONE_DEGREE) + 360) % 360;
  g_autofree char *heading = g_strdup_printf("%03d°", bearing);
  g_autofree char *label = g_strdup_printf(_("Heading, %s"), points[lround(bearing / 45.0) % 8]);
  paint_gauge(pen, (LiftPoint){-out, 0}, _("Speed, m/s"),
              lift_number_fixed(lift_session_read(session, "speed"), 0).text);
  paint_gauge(pen, (LiftPoint){out, 0}, _("Height, m"),
              lift_number_fixed(lift_session_read(session, "height"), 0).text);
  paint_gauge(pen, (LiftPoint){out, 3.6 * pen->em}, label, heading);
}

static void lift_cockpit_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  LiftSession *session = LIFT_COCKPIT(widget)->session;
  LiftVec3 euler = lift_quat_to_euler(lift_session_get_state(session)->body.attitude);
  g_auto(LiftPen) pen = lift_pen_begin(widget, snapshot);
  pen.em = fmin(pen.em, pen.width / 27);
  double rim = 6 * pen.em;
  cairo_translate(pen.cr, pen.width / 2, pen.height - rim);
  lift_pen_use_color(&pen, glass, 0.85);
  lift_pen_dot(&pen, (LiftPoint){0, 0}, rim);
  paint_ball(&pen, rim - 0.8 * pen.em, euler.x, -euler.y / LIFT_ONE_DEGREE);
  paint_case(&pen, rim - 0.8 * pen.em);
  paint_gauges(&pen, rim + 3.8 * pen.em, session, euler.z);
}

static void lift_cockpit_measure(GtkWidget *widget, GtkOrientation orientation,
                                 int for_size G_GNUC_UNUSED, int *minimum, int *natural,
                                 int *minimum_baseline, int *natural_baseline) {
  double ems = orientation == GTK_ORIENTATION_HORIZONTAL ? 27 : 12;
  *minimum = 0;
  *natural = (int)ceil(ems * lift_pen_measure_em(widget));
  *minimum_baseline = *natural_baseline = -1;
}

static void lift_cockpit_class_init(LiftCockpitClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->snapshot = lift_cockpit_snapshot;
  widget_class->measure = lift_cockpit_measure;
  gtk_widget_class_set_css_name(widget_class, "cockpit");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void lift_cockpit_init(LiftCockpit *self) {
  gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Artificial horizon"), -1);
}

void lift_cockpit_follow(LiftCockpit *self, LiftSession *session) {
  self->session = session;
  lift_session_follow(session, "advanced", gtk_widget_queue_draw, self);
}
