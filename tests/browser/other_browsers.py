"""WebKit and Firefox as Debian ships them. Playwright drives only its own builds; Selenium can."""

import os
import subprocess
from contextlib import contextmanager, suppress

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import program, write

WIDTH, HEIGHT = 390, 844
# Generous, since a test waits this long only when it is about to fail.
PATIENCE_S = 120
# Firefox's own traffic, beyond what geckodriver switches off.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


@contextmanager
def screen():
    """An X display that nobody sees. Gives its name."""
    # Focus follows the pointer, which starts in the middle: on this screen, over the window.
    size = ["-screen", "0", "600x1000x24"]
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", *size]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


def _environment(display, home):
    folders = {f"XDG_{kind}_HOME": str(home / kind) for kind in ("CACHE", "CONFIG", "DATA")}
    return os.environ | folders | {"DISPLAY": display, "GDK_BACKEND": "x11", "HOME": str(home)}


def _resize(driver, height):
    if driver.name == "firefox":
        # Its window cannot be made as narrow as a phone, but the page in it can.
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport={"width": WIDTH, "height": height}
        )
    else:
        driver.set_window_size(WIDTH, height)


@contextmanager
def webkit(display, home):
    # MiniBrowser's own toolbar would keep the window wider than a phone.
    write(home, {"CONFIG/gtk-3.0/gtk.css": "button, entry { min-width: 0; padding: 0; }"})
    # The driver knows where its MiniBrowser is. Given a driver's path, Selenium fetches nothing.
    service = webdriver.WebKitGTKService(
        program("WebKitWebDriver"), env=_environment(display, home)
    )
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        _resize(driver, HEIGHT)
        yield driver


@contextmanager
def firefox(display, home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.enable_bidi = True
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    # Without this, a release build ignores `services.settings.server`.
    environment = _environment(display, home) | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    service = webdriver.FirefoxService(program("geckodriver"), env=environment)
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(WIDTH, HEIGHT + 100)
        _resize(driver, HEIGHT)
        yield driver


_NAMED = """
const [selector, name] = arguments;
// WebKitGTK 2.50 can abort when it frees an `it.labels` whose label has left the page.
const labelOf = (it) => !it.matches("input, select, textarea") ? null
  : it.closest("label") ?? document.querySelector(`label[for="${CSS.escape(it.id)}"]`);
const nameOf = (it) => it.getAttribute("aria-label") ?? (labelOf(it) ?? it).textContent;
const found = [...document.querySelectorAll(selector)].find(
  (it) => it.checkVisibility() && (it.matches("summary, [role=option]")
    ? nameOf(it).includes(name) : nameOf(it).trim() === name));
found?.scrollIntoView({block: "center", inline: "center"});
return document.querySelector("[aria-busy], html.loading") ? null : found;
"""
_ALL_SELECTED = """(({selectionStart, selectionEnd, value}) =>
  selectionEnd - selectionStart === value.length)(document.activeElement)"""
_TEXTS = "return [...document.querySelectorAll(arguments[0])].map((it) => it.innerText.trim())"


class OtherPhone:
    """phone.Phone's verbs, with a real pointer and keys. Selenium waits for nothing by itself."""

    def __init__(self, driver, root):
        self.driver, self.root = driver, root

    def open(self, path=""):
        self.driver.get(self.root + path)
        return self

    def reload(self):
        """As the browser's button does. A driver's own refresh may skip the caches."""
        self.run("window.isOld = true; location.reload()")
        return self.holds("!window.isOld && document.readyState === 'complete'")

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    @contextmanager
    def shortened(self, height):
        _resize(self.driver, height)
        try:
            yield self.holds(f"innerHeight <= {height}")
        finally:
            _resize(self.driver, HEIGHT)
            self.holds(f"innerHeight > {height}")

    def press(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys).perform()
        return self

    def until(self, is_so, otherwise):
        # A page may be redrawn or reloaded in the middle of a look, and each driver has its own
        # errors for that.
        passing = [exceptions.WebDriverException]
        with suppress(exceptions.TimeoutException):
            return WebDriverWait(self.driver, PATIENCE_S, 0.05, passing).until(lambda _: is_so())
        raise AssertionError(f"{otherwise}, on a page that says {self.texts('body')}")

    def holds(self, condition):
        self.until(lambda: self.run(f"return {condition}"), f"Not {condition}")
        return self

    def texts(self, selector):
        texts = self.run(_TEXTS, selector)
        # Where WebKit raises, Firefox gives null for a script whose page went away.
        if texts is None:
            raise exceptions.JavascriptException("The page was replaced while it was read")
        return texts

    def named(self, selector, name):
        return self.until(lambda: self.run(_NAMED, selector, name), f"No {name}")

    def tap(self, *names):
        for name in names:
            self.until(lambda name=name: self._click(name), f"No {name} to tap")
        return self

    def _click(self, name):
        if found := self.run(_NAMED, "button:enabled, a, summary", name):
            found.click()
        return found

    def fill(self, values):
        for label, value in values.items():
            control = self.named("input, select", label)
            if control.tag_name == "select":
                control.send_keys(value)
            else:
                control.click()
                # The site itself must select a number, so that typing replaces it.
                if not control.get_attribute("inputmode"):
                    self.run("arguments[0].select()", control)
                self.holds(_ALL_SELECTED)
                control.send_keys(str(value), Keys.TAB)
        return self

    def sees(self, text, where="article"):
        self.until(lambda: any(text in each for each in self.texts(where)), f"No {text} in {where}")
        return self

    def answers(self, **results):
        for name, text in results.items():
            output = f"output[name={name}]"
            self.until(lambda o=output, t=text: self.texts(o) == [str(t)], f"{name} is not {text}")
        return self

    def search(self, query):
        self.holds("!!document.querySelector('rs-search.ready')").tap("Search")
        self.driver.switch_to.active_element.send_keys(query)
        return self

    def saved_for_offline(self):
        return self.sees("everything works offline", "rs-offline")
