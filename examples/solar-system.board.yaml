# yaml-language-server: $schema=../schemas/board.schema.json
# The classic board under other names. Copy this file and put in the streets of your own town.
name: Solar System
extends: atlantic-city
currency: ¤
rename:
  Go: Launch
  Mediterranean Avenue: Phobos
  Baltic Avenue: Deimos
  Oriental Avenue: Ceres
  Vermont Avenue: Vesta
  Connecticut Avenue: Pallas
  St. Charles Place: Miranda
  States Avenue: Oberon
  Virginia Avenue: Titania
  St. James Place: Rhea
  Tennessee Avenue: Enceladus
  New York Avenue: Iapetus
  Kentucky Avenue: Callisto
  Indiana Avenue: Ganymede
  Illinois Avenue: Europa
  Atlantic Avenue: Jupiter
  Ventnor Avenue: Saturn
  Marvin Gardens: Neptune
  Pacific Avenue: Mercury
  North Carolina Avenue: Venus
  Pennsylvania Avenue: Mars
  Park Place: The Moon
  Boardwalk: Earth
  Reading Railroad: Inner Shuttle
  Pennsylvania Railroad: Belt Shuttle
  B. & O. Railroad: Outer Shuttle
  Short Line: Comet Express
  Electric Company: Solar Array
  Water Works: Ice Mine
  Free Parking: Parking Orbit
groups:
  - { id: railroad, name: Shuttles }
