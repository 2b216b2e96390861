// The message box of minesweeper.cmd. Windows reads this file in its own code page, so the Chinese is in escapes.
var ERROR_ICON = 16;
var shell = new ActiveXObject("WScript.Shell");
var title = "Minesweeper Workbench";
var text = "Minesweeper needs Java 17 or later, for x86-64, and found none. "
    + "Install Java, or use the game's installer, which brings its own.";
if (/^zh/.test(shell.RegRead("HKCU\\Control Panel\\International\\LocaleName"))) {
    title = "\u626b\u96f7\u5de5\u4f5c\u53f0";
    text = "\u626b\u96f7\u9700\u8981 Java 17 \u6216\u66f4\u9ad8\u7248\u672c\uff08x86-64\uff09\uff0c\u4f46\u6ca1\u6709\u627e\u5230\u3002"
        + "\u8bf7\u5b89\u88c5 Java\uff0c\u6216\u6539\u7528\u626b\u96f7\u7684\u5b89\u88c5\u7a0b\u5e8f\uff0c\u5b83\u81ea\u5e26 Java\u3002";
}
shell.Popup(text, 0, title, ERROR_ICON);
