"""English for the traits and names that texts ask for in 【】. Any other stays in Chinese."""

TRAITS = {
    "人类": "Human", "机械": "Machine", "动物": "Animal", "恶魔": "Devil", "变种人": "Mutant",
    "吸血鬼": "Vampire", "共生体": "Symbiote", "反英雄": "Anti-Hero", "多元": "Multiverse",
    "始源": "Origin", "时间犯": "Variant", "锚定者": "Anchor Being", "维度领主": "Dimensional Lord",
    "复仇者联盟": "Avengers", "捍卫者联盟": "The Defenders", "惊奇联盟": "The Marvels",
    "银河护卫队": "GOTG", "神奇四侠": "Fantastic Four", "神盾局": "S.H.I.E.L.D.", "蛛网": "Web",
    "九头蛇": "Hydra", "邪恶六人组": "Sinister Six", "手合会": "The Hand", "黑帮": "Gang",
    "生命基金会": "Life Foundation", "心魔帮": "Inner Demons", "黑曜五将": "Black Order",
    "阴谋同盟": "The Cabal", "掠夺者": "Ravagers", "万达戈尔骑士团": "Knights of Wundargore",
    "瓦坎达": "Wakanda", "亚特兰蒂斯": "Atlantis", "斗界": "Battleworld", "阿斯加德": "Asgard",
    "卡玛泰姬": "Kamar-Taj", "尼福尔海姆": "Niffleheim", "永恒泰坦": "Eternal Titan",
    "齐塔瑞": "Chitauri", "赞恩拉": "Zenn-La", "克里帝国": "Kree Empire", "弗莱肯": "Flerken",
}  # fmt: skip

NAMES = {
    "钢铁侠": "Iron Man", "美国队长": "Captain America", "雷神": "Thor", "浩克": "Hulk",
    "黑寡妇": "Black Widow", "鹰眼": "Hawkeye", "蚁人": "Ant-Man", "黄蜂女": "Wasp",
    "幻视": "Vision", "绯红女巫": "Scarlet Witch", "黑豹": "Black Panther", "洛基": "Loki",
    "奇异博士": "Doctor Strange", "惊奇队长": "Captain Marvel", "奥创": "Ultron", "灭霸": "Thanos",
    "蜘蛛侠": "Spider-Man", "幽灵蜘蛛": "Ghost-Spider", "格温": "Gwen", "毒液": "Venom",
    "纳尔": "Knull", "夜魔侠": "Daredevil", "隐形女": "Invisible Woman", "星爵": "Star-Lord",
    "卡魔拉": "Gamora", "格鲁特": "Groot", "反浩克装甲": "Hulk Buster", "装甲": "Armor",
    "宿敌": "Archenemy",
}  # fmt: skip

KNOWN = TRAITS | NAMES
