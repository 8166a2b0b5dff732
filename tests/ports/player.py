"""Someone at a Popkit page, in headless Chromium, with real key, mouse and touch events."""
import json
import os
import shutil
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

DESK = {"width": 1100, "height": 720, "deviceScaleFactor": 1, "mobile": False}
PHONE = {"width": 390, "height": 780, "deviceScaleFactor": 2, "mobile": True}


class Player:
    def __init__(self, screen=DESK, flags=()):
        self._folder = tempfile.TemporaryDirectory()
        self.downloads = Path(self._folder.name)
        options = webdriver.ChromeOptions()
        for flag in ["--headless", "--enable-unsafe-swiftshader", "--use-angle=swiftshader", "--no-first-run",
                     "--disable-background-networking", "--disable-component-update", "--disable-sync",
                     "--disable-quic", "--autoplay-policy=document-user-activation-required", *flags]:
            options.add_argument(flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")  # Chromium does not start as root without it
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.send("Emulation.setDeviceMetricsOverride", **screen)
        self.send("Emulation.setTouchEmulationEnabled", enabled=screen["mobile"], maxTouchPoints=5)
        self.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))

    def close(self):
        self.browser.quit()
        self._folder.cleanup()

    def send(self, command, **arguments):
        return self.browser.execute_cdp_cmd(command, arguments)

    def ask(self, expression):
        return self.browser.execute_script("return " + expression)

    def wait_for(self, expression):
        return WebDriverWait(self.browser, 90, 0.05).until(lambda _: self.ask(expression), expression)

    def wait_frames(self, count):
        self.browser.set_script_timeout(300)
        self.browser.execute_async_script(
            "let [left, done] = arguments; (function next() { left-- ? requestAnimationFrame(next) : done(); })();", count)

    def open(self, page, query=""):
        self.browser.get(Path(page).resolve().as_uri() + query)
        self.wait_for("!byId('loading') || byId('problem').open")
        self.wait_frames(3)

    def hold(self, keys, frames=2):
        """Presses the keys in order, and lets them go after the frames."""
        down, up = webdriver.ActionChains(self.browser), webdriver.ActionChains(self.browser)
        for key in keys:
            down.key_down(key)
        for key in reversed(keys):
            up.key_up(key)
        down.perform()
        self.wait_frames(frames)
        up.perform()
        self.wait_frames(2)

    def type(self, text):
        """Presses a key for each letter, as on a layout that has them all."""
        for letter in text:
            self.send("Input.dispatchKeyEvent", type="keyDown", key=letter, text=letter)
            self.send("Input.dispatchKeyEvent", type="keyUp", key=letter)
        self.wait_frames(3)

    def wait_for_sound(self):
        """Returns when the page has sent the speakers something other than silence."""
        self.wait_for("program.SDL2?.audioContext.state === 'running'")
        self.ask("""program.SDL2.audio.scriptProcessorNode.addEventListener('audioprocess', (event) =>
            window.isLoud = event.outputBuffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01)),
            window.isLoud = false""")
        self.wait_for("isLoud")

    def click(self, x, y):
        for kind in ["mouseMoved", "mousePressed", "mouseReleased"]:
            self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, clickCount=1,
                      button="none" if kind == "mouseMoved" else "left")
            self.wait_frames(2)

    def touch(self, points, frames=2):
        """Lands a finger on each point, and lifts them after the frames."""
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.send("Input.dispatchTouchEvent", type="touchStart", touchPoints=fingers)
        self.wait_frames(frames)
        self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.wait_frames(3)

    def place_on(self, selector, across=0.5, down=0.5):
        box = self.wait_for(f"document.querySelector({json.dumps(selector)})?.getBoundingClientRect()")
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def drop(self, path):
        files = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
        for kind in ["dragEnter", "dragOver", "drop"]:
            self.send("Input.dispatchDragEvent", type=kind, x=200, y=200, data=files)

    def downloaded(self, pattern):
        return WebDriverWait(self.browser, 60, 0.05).until(lambda _: next(self.downloads.glob(pattern), None), pattern)

    def save(self):
        for old in self.downloads.glob("*.popsave"):
            old.unlink()
        self.hold([Keys.ALT, "s"])
        return self.downloaded("*.popsave")

    def kept_run(self):
        """The bytes of the replay that the running game is recording."""
        return bytes(self.ask("[...program.FS.readFile(filesUnder('/home/web_user/.local/state').sort().pop())]"))

    def console_errors(self):
        return [entry["message"] for entry in self.browser.get_log("browser")
                if entry["level"] == "SEVERE" or "WebGL" in entry["message"] and "INVALID" in entry["message"]]
