"""Pull listings out of saved classified-ad pages and store them as JSON lines."""
import json
import os
import random
import re
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
FILENAME = "classified_ads.jsonl"
AD = re.compile(r'<li id="ad-(?P<id>\d+)">\s*<h3>(?P<title>.*?)</h3>(?P<body>.*?)</li>', re.S)
ITEMS = ["Oak table", "Child&apos;s bike", "Pots &amp; pans", "Piano stool", "Garden shed"]
TOWNS = ["Zürich", "Genève", "Basel", "Neuchâtel", "Bern"]
ENTITIES = {"amp": "&", "apos": "'"}


def make_page(page):
    return "\n".join(
        f'<li id="ad-{page * 25 + n}">\n <h3>{random.choice(ITEMS)}</h3><p>Pick up in '
        f'<b>{random.choice(TOWNS)}</b>,\n  CHF {random.randint(5, 2400):,}.- '
        f'{" ".join(random.sample(["#used", "#boxed", "#urgent", "#vintage"], n % 3))}</p></li>'
        for n in range(25))


def scrape(html):
    for match in AD.finditer(html):
        text = re.sub(r"\s+", " ", re.sub(r"<[^>]+>", "", match["body"]))
        town, price = re.search(r"in (\w+), CHF ([\d,]+)", text).groups()
        yield {"id": int(match["id"]), "town": town, "tags": re.findall(r"#(\w+)", text),
               "title": re.sub(r"&(\w+);", lambda m: ENTITIES[m.group(1)], match["title"]),
               "price": {"amount": int(price.replace(",", "")), "currency": "CHF"}}


def main():
    random.seed(8)
    summary = {}
    try:
        with open(FILENAME, "w", encoding="utf-8") as out:
            for page in range(1100 * SCALE):
                for ad in scrape(make_page(page)):
                    out.write(json.dumps(ad, ensure_ascii=False) + "\n")
        with open(FILENAME, encoding="utf-8") as saved:
            for ad in map(json.loads, saved):
                if "urgent" in ad["tags"] and ad["price"]["amount"] < 500:
                    bargains = summary.setdefault(ad["town"], {})
                    bargains[ad["title"]] = bargains.get(ad["title"], 0) + 1
    finally:
        os.remove(FILENAME)
    print(json.dumps(summary, indent=2, sort_keys=True))


if __name__ == "__main__":
    main()
