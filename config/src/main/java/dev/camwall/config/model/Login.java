package dev.camwall.config.model;

/** What a camera is told when it asks who is calling. The password may be empty. */
public record Login(String username, Secret password) {}
