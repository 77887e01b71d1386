<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/liftscope/Liftscope">
    <file>controls.ui</file>
    <file>figures-panel.ui</file>
    <file>flight-view.ui</file>
    <file>form-row.ui</file>
    <file>gallery.ui</file>
    <file>notice.ui</file>
    <file>record-button.ui</file>
    <file>rotor-panel.ui</file>
    <file>slider-row.ui</file>
    <file>target-panel.ui</file>
    <file>window.ui</file>
    <file alias="gtk/help-overlay.ui">help-overlay.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.liftscope.Liftscope.svg">org.liftscope.Liftscope.svg</file>
  </gresource>
</gresources>
