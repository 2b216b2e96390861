<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme>
    <animateIconify>no</animateIconify>
  </theme>
  <!-- Without bindings the window manager holds back no click, so a key cannot overtake one. -->
  <keyboard/>
  <mouse/>
</openbox_config>
