<?xml version="1.0"?>
<!-- A leg in millimetres. -->
<PSS_GEO_BUNDLE version="2">
  <AUTHOR kind="team">A &amp; B</AUTHOR>
  <OBJECT_NAME>Leg &lt;2&gt;</OBJECT_NAME>
  <METERS_TO_UNITS>0.001</METERS_TO_UNITS>
  <OBJ_FILE>lander/lander.obj</OBJ_FILE>
  <UP_AXIS>-z</UP_AXIS>
  <YAW>22.5</YAW>
  <ARTICULATION>
    <!-- The left leg. -->
    <ARTICULATION_GROUP>
      <!-- The knee. -->
      <GROUP_NAME>Shin</GROUP_NAME>
      <GROUP_ID>knee</GROUP_ID>
      <LOCAL_POINT>2 0 0.125</LOCAL_POINT>
      <AXIS>0 3 4</AXIS>
      <LIMIT>-33.3</LIMIT>
      <SIGNAL>gear</SIGNAL>
    </ARTICULATION_GROUP>
    <GROUP_TYPE>hinge</GROUP_TYPE>
  </ARTICULATION>
</PSS_GEO_BUNDLE>
