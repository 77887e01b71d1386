<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/liftscope/Liftscope">
    <file>analysis-page.ui</file>
    <file>banner.ui</file>
    <file>base-row.ui</file>
    <file>blade-panel.ui</file>
    <file>block-panel.ui</file>
    <file>bundle-panel.ui</file>
    <file>chart-dialog.ui</file>
    <file>chart-menu.ui</file>
    <file>compare-dialog.ui</file>
    <file>controls.ui</file>
    <file>event-editor.ui</file>
    <file>event-list.ui</file>
    <file>export-dialog.ui</file>
    <file>figures-panel.ui</file>
    <file>flight-view.ui</file>
    <file>flow-view.ui</file>
    <file>form-group.ui</file>
    <file>form-row.ui</file>
    <file>form.ui</file>
    <file>gallery.ui</file>
    <file>gamepad-dialog.ui</file>
    <file>group-editor.ui</file>
    <file>group-list.ui</file>
    <file>import-dialog.ui</file>
    <file>inertia-dialog.ui</file>
    <file>inquiry-bar.ui</file>
    <file>item-editor.ui</file>
    <file>layout-editor.ui</file>
    <file>lesson-panel.ui</file>
    <file>list-editor.ui</file>
    <file>loader.ui</file>
    <file>log-panel.ui</file>
    <file>model-task.ui</file>
    <file>notice.ui</file>
    <file>part-list.ui</file>
    <file>picker.ui</file>
    <file>propeller-dialog.ui</file>
    <file>proposal.ui</file>
    <file>record-bar.ui</file>
    <file>record-options.ui</file>
    <file>render-window.ui</file>
    <file>rotor-panel.ui</file>
    <file>slider-row.ui</file>
    <file>stand-page.ui</file>
    <file>stick-panel.ui</file>
    <file>target-panel.ui</file>
    <file>time-bar.ui</file>
    <file>viewer.ui</file>
    <file>window.ui</file>
    <file alias="gtk/help-overlay.ui">help-overlay.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/actions/lift-drag-symbolic.svg">lift-drag-symbolic.svg</file>
    <file alias="icons/scalable/apps/org.liftscope.Liftscope.svg">org.liftscope.Liftscope.svg</file>
  </gresource>
</gresources>
