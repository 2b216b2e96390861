; The installer speaks the system's language, or else the first of these.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!define TITLE_ZH "扫雷工作台"

!macro Text NAME ENGLISH CHINESE
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${NAME} ${LANG_SIMPCHINESE} "${CHINESE}"
!macroend

!insertmacro Text title "${TITLE}" "${TITLE_ZH}"
!insertmacro Text Replay "Minesweeper replay" "扫雷录像"
!insertmacro Text Board "Minesweeper board" "扫雷雷区"
!insertmacro Text where \
  "The game is installed for you alone, and needs no administrator. If you have an earlier version, it is replaced, and your games and records stay." \
  "游戏只为当前用户安装，不需要管理员权限。如果装过旧版本，新版本会替换它，你的对局和成绩都会保留。"
!insertmacro Text preparing "Preparing for a quick start…" "正在为快速启动做准备…"
!insertmacro Text done "Ready to play" "安装完成"
!insertmacro Text doneDetail "The game is installed." "可以开始玩了。"
!insertmacro Text findIt "You will find ${TITLE} in the Start menu." "你可以在“开始”菜单中找到${TITLE_ZH}。"
!insertmacro Text playNow "&Play now" "现在就玩(&P)"
!insertmacro Text dataStays \
  "The game will be removed from this folder. Your games, records and preferences stay." \
  "将从下面的文件夹中卸载游戏。你的对局、成绩和设置都会保留。"
!insertmacro Text running \
  "The game is still running. Close it, then choose Retry." \
  "游戏还在运行。请先关闭游戏，再点“重试”。"
!insertmacro Text occupied \
  "$INSTDIR holds other files that the game's would replace. Choose another folder." \
  "$INSTDIR 中已有同名的其他文件，安装会覆盖它们。请另选一个文件夹。"
!insertmacro Text unwritable \
  "Nothing can be written to $INSTDIR. Choose another folder." \
  "无法写入 $INSTDIR。请另选一个文件夹。"
