#include "config.h"
#include "support/asserts.h"
#include "support/folder.h"
#include "support/process.h"

#define SUCCEEDS(...) lift_outcome_expect(lift_run_shell(__VA_ARGS__), 0)

/* Into ./moved, which is not where it was meant to be. */
static void install(void) {
  lift_outcome_free(SUCCEEDS("meson install -C \"$G_TEST_BUILDDIR/..\" --no-rebuild --destdir "
                             "\"$PWD/root\" && mv \"root$(dirname '%s')\" moved",
                             LIFT_BIN_DIR));
}

static void test_the_window_opens(void) {
  install();
  g_autoptr(LiftOutcome) run = SUCCEEDS("moved/bin/liftscope backflip --quit-after 0.2 --stats");
  g_assert_cmpfloat(lift_outcome_get_number(run, "frames"), >=, 1);
}

static void test_models_are_read(void) {
  install();
  g_autoptr(LiftOutcome) info =
      SUCCEEDS("env -u LIFTSCOPE_IMPORT moved/bin/liftscope info surveyor");
  lift_assert_contains(info->out, "leg_left");
}

static void test_desktop_files_are_valid(void) {
  install();
  g_autoptr(LiftOutcome) desktop =
      SUCCEEDS("desktop-file-validate moved/share/applications/" LIFT_APP_ID ".desktop");
  g_assert_cmpstr(desktop->out, ==, "");
  /* Newer validators warn that there is no homepage, and there is none. */
  g_autoptr(LiftOutcome) metainfo = lift_run_shell(
      "appstreamcli validate --no-net moved/share/metainfo/" LIFT_APP_ID ".metainfo.xml");
  g_assert_false(g_regex_match_simple("^[EW]: (?!.*url-homepage-missing)", metainfo->out,
                                      G_REGEX_MULTILINE, 0));
  lift_assert_contains(metainfo->out, "Validation");
  g_assert_true(g_file_test("moved/share/icons/hicolor/scalable/apps/" LIFT_APP_ID ".svg",
                            G_FILE_TEST_IS_REGULAR));
}

static void test_the_desktop_opens_our_files_with_it(void) {
  install();
  g_autoptr(LiftOutcome) handlers = SUCCEEDS(
      "update-mime-database moved/share/mime && update-desktop-database moved/share/applications "
      "&& "
      "export XDG_DATA_DIRS=\"$PWD/moved/share:/usr/share\" PATH=\"$PWD/moved/bin:$PATH\" && "
      "liftscope run hover --duration 1 -o a.ulg && cp a.ulg unnamed && echo 'vehicle: x500' > "
      "a.lift.yaml && "
      "printf '\\243\\225\\200\\200YFMT' > 1.bin && for file in a.ulg unnamed a.lift.yaml 1.bin; "
      "do "
      "gio mime \"$(gio info -a standard::content-type $file | sed -n 's/.*content-type: //p')\" | "
      "head -n 1; done | grep -c " LIFT_APP_ID);
  g_assert_cmpstr(handlers->out, ==, "4\n");
}

static void test_the_shell_knows_it(void) {
  static const char *const cases[][2] = {{"sw", "sweep"},
                                         {"run backf", "backflip"},
                                         {"sweep hover --sh", "--shard"},
                                         {"run --frame = n", "ned"},
                                         {"run hover -o mov", ""},
                                         {"info mov", "moved"}};
  install();
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftOutcome) offered = SUCCEEDS(
        "bash -c '. moved/share/bash-completion/completions/liftscope; "
        "COMP_WORDS=(moved/bin/liftscope %s); "
        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _liftscope; printf %%s \"${COMPREPLY[*]}\"'",
        cases[i][0]);
    g_assert_cmpstr(offered->out, ==, cases[i][1]);
  }
  g_autoptr(LiftOutcome) page =
      SUCCEEDS("groff -k -man -ww -Tutf8 -P-cbou moved/share/man/man1/liftscope.1");
  g_assert_cmpstr(page->err, ==, "");
  lift_assert_contains(page->out, "--shard=I/N");
}

static void test_translations_are_used(void) {
  install();
  g_autoptr(LiftOutcome) said =
      SUCCEEDS("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8 && export LOCPATH=. LANGUAGE=de "
               "LC_ALL=de_DE.UTF-8 && moved/bin/liftscope info x500 && moved/bin/liftscope list");
  lift_assert_contains(said->out, "Schwebedrehzahl");
  lift_assert_contains(said->out, "Marshubschrauber");
  g_assert_cmpstr(said->err, ==, "");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/install/the-window-opens", test_the_window_opens);
  lift_folder_add_test("/install/models-are-read", test_models_are_read);
  lift_folder_add_test("/install/desktop-files-are-valid", test_desktop_files_are_valid);
  lift_folder_add_test("/install/the-desktop-opens-our-files",
                       test_the_desktop_opens_our_files_with_it);
  lift_folder_add_test("/install/the-shell-knows-it", test_the_shell_knows_it);
  lift_folder_add_test("/install/translations-are-used", test_translations_are_used);
  return g_test_run();
}
