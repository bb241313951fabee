<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="spawn" color="#ffffff" />
 <objecttype name="door" color="#40a0ff">
  <property name="map" type="file" default="" />
  <property name="text" type="string" default="" />
  <property name="to" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="solid" color="#ff4060" />
 <objecttype name="person" color="#60e060">
  <property name="path" type="object" default="0" />
  <property name="sets" type="string" default="" />
  <property name="talk" type="string" default="" />
  <property name="text" type="string" default="" />
  <property name="wander" type="int" default="2" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="sign" color="#c0e080">
  <property name="sets" type="string" default="" />
  <property name="talk" type="string" default="" />
  <property name="text" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="scenery" color="#90b0a0">
  <property name="sets" type="string" default="" />
  <property name="talk" type="string" default="" />
  <property name="text" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="chest" color="#ffd040">
  <property name="count" type="int" default="1" />
  <property name="item" type="string" propertytype="item" default="" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="pickup" color="#fff090">
  <property name="count" type="int" default="1" />
  <property name="item" type="string" propertytype="item" default="" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="gate" color="#80d0ff">
  <property name="key" type="string" propertytype="item" default="" />
  <property name="needs" type="string" default="" />
  <property name="sets" type="string" default="" />
  <property name="talk" type="string" default="" />
  <property name="text" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="switch" color="#40e0d0">
  <property name="heavy" type="bool" default="false" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="block" color="#b0a0ff">
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="room" color="#8070d0" />
 <objecttype name="trigger" color="#ff70ff">
  <property name="sets" type="string" default="" />
  <property name="talk" type="string" default="" />
  <property name="text" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="breakable" color="#d09060">
  <property name="count" type="int" default="1" />
  <property name="item" type="string" propertytype="item" default="" />
  <property name="needs" type="string" default="" />
  <property name="sets" type="string" default="" />
  <property name="talk" type="string" default="" />
  <property name="text" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="enemy" color="#ff8030">
  <property name="kind" type="string" propertytype="enemy kind" default="" />
  <property name="path" type="object" default="0" />
  <property name="sets" type="string" default="" />
  <property name="wander" type="int" default="2" />
  <property name="when" type="string" default="" />
 </objecttype>
</objecttypes>
